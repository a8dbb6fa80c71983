<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <Lexicon id="starter-pt" label="lexenrich starter (Portuguese)" language="pt" email="" license="https://opensource.org/license/mit" version="1.0" dc:description="A small model-written wordnet with gaps left in it for practice.">
    <LexicalEntry id="starter-pt-w-abelha-n">
      <Lemma writtenForm="abelha" partOfSpeech="n"/>
      <Sense id="starter-pt-w-abelha-n-1" synset="starter-pt-abelha-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-abrir-v">
      <Lemma writtenForm="abrir" partOfSpeech="v"/>
      <Sense id="starter-pt-w-abrir-v-1" synset="starter-pt-abrir-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-abstracao-n">
      <Lemma writtenForm="abstração" partOfSpeech="n"/>
      <Sense id="starter-pt-w-abstracao-n-1" synset="starter-pt-abstracao-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-acariciar-v">
      <Lemma writtenForm="acariciar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-acariciar-v-1" synset="starter-pt-acariciar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-adulto-n">
      <Lemma writtenForm="adulto" partOfSpeech="n"/>
      <Sense id="starter-pt-w-adulto-n-1" synset="starter-pt-adulto-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-agua-n">
      <Lemma writtenForm="água" partOfSpeech="n"/>
      <Sense id="starter-pt-w-agua-n-1" synset="starter-pt-agua-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-aguia-n">
      <Lemma writtenForm="águia" partOfSpeech="n"/>
      <Sense id="starter-pt-w-aguia-n-1" synset="starter-pt-aguia-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-alegremente-r">
      <Lemma writtenForm="alegremente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-alegremente-r-1" synset="starter-pt-alegremente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-alimento-n">
      <Lemma writtenForm="alimento" partOfSpeech="n"/>
      <Sense id="starter-pt-w-alimento-n-1" synset="starter-pt-alimento-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-amigo-n">
      <Lemma writtenForm="amigo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-amigo-n-1" synset="starter-pt-amigo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-amor-n">
      <Lemma writtenForm="amor" partOfSpeech="n"/>
      <Sense id="starter-pt-w-amor-n-1" synset="starter-pt-amor-n">
        <SenseRelation relType="antonym" target="starter-pt-w-odio-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-andar-v">
      <Lemma writtenForm="andar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-andar-v-1" synset="starter-pt-andar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-animal-n">
      <Lemma writtenForm="animal" partOfSpeech="n"/>
      <Sense id="starter-pt-w-animal-n-1" synset="starter-pt-animal-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-aquecer-v">
      <Lemma writtenForm="aquecer" partOfSpeech="v"/>
      <Sense id="starter-pt-w-aquecer-v-1" synset="starter-pt-aquecer-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-arrefecer-v">
      <Lemma writtenForm="arrefecer" partOfSpeech="v"/>
      <Sense id="starter-pt-w-arrefecer-v-1" synset="starter-pt-arrefecer-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-artefato-n">
      <Lemma writtenForm="artefato" partOfSpeech="n"/>
      <Sense id="starter-pt-w-artefato-n-1" synset="starter-pt-artefato-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-arvore-n">
      <Lemma writtenForm="árvore" partOfSpeech="n"/>
      <Sense id="starter-pt-w-arvore-n-1" synset="starter-pt-arvore-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-ave-n">
      <Lemma writtenForm="ave" partOfSpeech="n"/>
      <Sense id="starter-pt-w-ave-n-1" synset="starter-pt-ave-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-avidamente-r">
      <Lemma writtenForm="avidamente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-avidamente-r-1" synset="starter-pt-avidamente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-avo-n">
      <Lemma writtenForm="avó" partOfSpeech="n"/>
      <Sense id="starter-pt-w-avo-n-1" synset="starter-pt-avo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-avo-2-n">
      <Lemma writtenForm="avô" partOfSpeech="n"/>
      <Sense id="starter-pt-w-avo-2-n-1" synset="starter-pt-avo-2-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-baixinho-r">
      <Lemma writtenForm="baixinho" partOfSpeech="r"/>
      <Sense id="starter-pt-w-baixinho-r-1" synset="starter-pt-baixinho-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-balbuciar-v">
      <Lemma writtenForm="balbuciar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-balbuciar-v-1" synset="starter-pt-balbuciar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-banana-n">
      <Lemma writtenForm="banana" partOfSpeech="n"/>
      <Sense id="starter-pt-w-banana-n-1" synset="starter-pt-banana-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-banco-n">
      <Lemma writtenForm="banco" partOfSpeech="n"/>
      <Sense id="starter-pt-w-banco-n-1" synset="starter-pt-banco-n"/>
      <Sense id="starter-pt-w-banco-n-2" synset="starter-pt-banco-2-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-barco-n">
      <Lemma writtenForm="barco" partOfSpeech="n"/>
      <Sense id="starter-pt-w-barco-n-1" synset="starter-pt-barco-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-beber-v">
      <Lemma writtenForm="beber" partOfSpeech="v"/>
      <Sense id="starter-pt-w-beber-v-1" synset="starter-pt-beber-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-bebericar-v">
      <Lemma writtenForm="bebericar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-bebericar-v-1" synset="starter-pt-bebericar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-bebida-n">
      <Lemma writtenForm="bebida" partOfSpeech="n"/>
      <Sense id="starter-pt-w-bebida-n-1" synset="starter-pt-bebida-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-biblioteca-n">
      <Lemma writtenForm="biblioteca" partOfSpeech="n"/>
      <Sense id="starter-pt-w-biblioteca-n-1" synset="starter-pt-biblioteca-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-bicho-n">
      <Lemma writtenForm="bicho" partOfSpeech="n"/>
      <Sense id="starter-pt-w-bicho-n-1" synset="starter-pt-animal-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-bicicleta-n">
      <Lemma writtenForm="bicicleta" partOfSpeech="n"/>
      <Sense id="starter-pt-w-bicicleta-n-1" synset="starter-pt-bicicleta-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-bom-a">
      <Lemma writtenForm="bom" partOfSpeech="a"/>
      <Sense id="starter-pt-w-bom-a-1" synset="starter-pt-bom-a">
        <SenseRelation relType="antonym" target="starter-pt-w-mau-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-bonito-a">
      <Lemma writtenForm="bonito" partOfSpeech="a"/>
      <Sense id="starter-pt-w-bonito-a-1" synset="starter-pt-bonito-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-brevemente-r">
      <Lemma writtenForm="brevemente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-brevemente-r-1" synset="starter-pt-brevemente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-cachorrinho-n">
      <Lemma writtenForm="cachorrinho" partOfSpeech="n"/>
      <Sense id="starter-pt-w-cachorrinho-n-1" synset="starter-pt-cachorrinho-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-cadeira-n">
      <Lemma writtenForm="cadeira" partOfSpeech="n"/>
      <Sense id="starter-pt-w-cadeira-n-1" synset="starter-pt-cadeira-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-cafe-n">
      <Lemma writtenForm="café" partOfSpeech="n"/>
      <Sense id="starter-pt-w-cafe-n-1" synset="starter-pt-cafe-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-caixa-n">
      <Lemma writtenForm="caixa" partOfSpeech="n"/>
      <Sense id="starter-pt-w-caixa-n-1" synset="starter-pt-caixa-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-cama-n">
      <Lemma writtenForm="cama" partOfSpeech="n"/>
      <Sense id="starter-pt-w-cama-n-1" synset="starter-pt-cama-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-canideo-n">
      <Lemma writtenForm="canídeo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-canideo-n-1" synset="starter-pt-canideo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-canoa-n">
      <Lemma writtenForm="canoa" partOfSpeech="n"/>
      <Sense id="starter-pt-w-canoa-n-1" synset="starter-pt-canoa-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-cao-n">
      <Lemma writtenForm="cão" partOfSpeech="n"/>
      <Sense id="starter-pt-w-cao-n-1" synset="starter-pt-cao-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-carro-n">
      <Lemma writtenForm="carro" partOfSpeech="n"/>
      <Sense id="starter-pt-w-carro-n-1" synset="starter-pt-carro-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-carvalho-n">
      <Lemma writtenForm="carvalho" partOfSpeech="n"/>
      <Sense id="starter-pt-w-carvalho-n-1" synset="starter-pt-carvalho-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-casa-n">
      <Lemma writtenForm="casa" partOfSpeech="n"/>
      <Sense id="starter-pt-w-casa-n-1" synset="starter-pt-casa-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-cavalo-n">
      <Lemma writtenForm="cavalo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-cavalo-n-1" synset="starter-pt-cavalo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-cha-n">
      <Lemma writtenForm="chá" partOfSpeech="n"/>
      <Sense id="starter-pt-w-cha-n-1" synset="starter-pt-cha-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-chorar-v">
      <Lemma writtenForm="chorar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-chorar-v-1" synset="starter-pt-chorar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-cirurgiao-n">
      <Lemma writtenForm="cirurgião" partOfSpeech="n"/>
      <Sense id="starter-pt-w-cirurgiao-n-1" synset="starter-pt-cirurgiao-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-claramente-r">
      <Lemma writtenForm="claramente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-claramente-r-1" synset="starter-pt-claramente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-comer-v">
      <Lemma writtenForm="comer" partOfSpeech="v"/>
      <Sense id="starter-pt-w-comer-v-1" synset="starter-pt-comer-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-comida-n">
      <Lemma writtenForm="comida" partOfSpeech="n"/>
      <Sense id="starter-pt-w-comida-n-1" synset="starter-pt-alimento-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-comprar-v">
      <Lemma writtenForm="comprar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-comprar-v-1" synset="starter-pt-comprar-v">
        <SenseRelation relType="antonym" target="starter-pt-w-vender-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-comunicar-v">
      <Lemma writtenForm="comunicar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-comunicar-v-1" synset="starter-pt-comunicar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-confusamente-r">
      <Lemma writtenForm="confusamente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-confusamente-r-1" synset="starter-pt-confusamente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-consumir-v">
      <Lemma writtenForm="consumir" partOfSpeech="v"/>
      <Sense id="starter-pt-w-consumir-v-1" synset="starter-pt-consumir-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-correr-v">
      <Lemma writtenForm="correr" partOfSpeech="v"/>
      <Sense id="starter-pt-w-correr-v-1" synset="starter-pt-correr-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-crianca-n">
      <Lemma writtenForm="criança" partOfSpeech="n"/>
      <Sense id="starter-pt-w-crianca-n-1" synset="starter-pt-crianca-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-cuidadosamente-r">
      <Lemma writtenForm="cuidadosamente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-cuidadosamente-r-1" synset="starter-pt-cuidadosamente-r">
        <SenseRelation relType="antonym" target="starter-pt-w-descuidadamente-r-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-cuidadoso-a">
      <Lemma writtenForm="cuidadoso" partOfSpeech="a"/>
      <Sense id="starter-pt-w-cuidadoso-a-1" synset="starter-pt-cuidadoso-a">
        <SenseRelation relType="antonym" target="starter-pt-w-descuidado-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-depressa-r">
      <Lemma writtenForm="depressa" partOfSpeech="r"/>
      <Sense id="starter-pt-w-depressa-r-1" synset="starter-pt-rapidamente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-descer-v">
      <Lemma writtenForm="descer" partOfSpeech="v"/>
      <Sense id="starter-pt-w-descer-v-1" synset="starter-pt-descer-v">
        <SenseRelation relType="antonym" target="starter-pt-w-subir-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-descuidadamente-r">
      <Lemma writtenForm="descuidadamente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-descuidadamente-r-1" synset="starter-pt-descuidadamente-r">
        <SenseRelation relType="antonym" target="starter-pt-w-cuidadosamente-r-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-descuidado-a">
      <Lemma writtenForm="descuidado" partOfSpeech="a"/>
      <Sense id="starter-pt-w-descuidado-a-1" synset="starter-pt-descuidado-a">
        <SenseRelation relType="antonym" target="starter-pt-w-cuidadoso-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-desistir-v">
      <Lemma writtenForm="desistir" partOfSpeech="v"/>
      <Sense id="starter-pt-w-desistir-v-1" synset="starter-pt-desistir-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-devorar-v">
      <Lemma writtenForm="devorar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-devorar-v-1" synset="starter-pt-devorar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-dia-n">
      <Lemma writtenForm="dia" partOfSpeech="n"/>
      <Sense id="starter-pt-w-dia-n-1" synset="starter-pt-dia-n">
        <SenseRelation relType="antonym" target="starter-pt-w-noite-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-disparar-v">
      <Lemma writtenForm="disparar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-disparar-v-1" synset="starter-pt-disparar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-dormir-v">
      <Lemma writtenForm="dormir" partOfSpeech="v"/>
      <Sense id="starter-pt-w-dormir-v-1" synset="starter-pt-dormir-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-edificio-n">
      <Lemma writtenForm="edifício" partOfSpeech="n"/>
      <Sense id="starter-pt-w-edificio-n-1" synset="starter-pt-edificio-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-enorme-a">
      <Lemma writtenForm="enorme" partOfSpeech="a"/>
      <Sense id="starter-pt-w-enorme-a-1" synset="starter-pt-enorme-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-entidade-n">
      <Lemma writtenForm="entidade" partOfSpeech="n"/>
      <Sense id="starter-pt-w-entidade-n-1" synset="starter-pt-entidade-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-escaldante-a">
      <Lemma writtenForm="escaldante" partOfSpeech="a"/>
      <Sense id="starter-pt-w-escaldante-a-1" synset="starter-pt-escaldante-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-escrever-v">
      <Lemma writtenForm="escrever" partOfSpeech="v"/>
      <Sense id="starter-pt-w-escrever-v-1" synset="starter-pt-escrever-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-esquecer-v">
      <Lemma writtenForm="esquecer" partOfSpeech="v"/>
      <Sense id="starter-pt-w-esquecer-v-1" synset="starter-pt-esquecer-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-faca-n">
      <Lemma writtenForm="faca" partOfSpeech="n"/>
      <Sense id="starter-pt-w-faca-n-1" synset="starter-pt-faca-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-falar-v">
      <Lemma writtenForm="falar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-falar-v-1" synset="starter-pt-falar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-fechar-v">
      <Lemma writtenForm="fechar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-fechar-v-1" synset="starter-pt-fechar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-feio-a">
      <Lemma writtenForm="feio" partOfSpeech="a"/>
      <Sense id="starter-pt-w-feio-a-1" synset="starter-pt-feio-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-felicidade-n">
      <Lemma writtenForm="felicidade" partOfSpeech="n"/>
      <Sense id="starter-pt-w-felicidade-n-1" synset="starter-pt-felicidade-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-felino-n">
      <Lemma writtenForm="felino" partOfSpeech="n"/>
      <Sense id="starter-pt-w-felino-n-1" synset="starter-pt-felino-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-feliz-a">
      <Lemma writtenForm="feliz" partOfSpeech="a"/>
      <Sense id="starter-pt-w-feliz-a-1" synset="starter-pt-feliz-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-ferramenta-n">
      <Lemma writtenForm="ferramenta" partOfSpeech="n"/>
      <Sense id="starter-pt-w-ferramenta-n-1" synset="starter-pt-ferramenta-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-fitar-v">
      <Lemma writtenForm="fitar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-fitar-v-1" synset="starter-pt-fitar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-fixamente-r">
      <Lemma writtenForm="fixamente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-fixamente-r-1" synset="starter-pt-fixamente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-flor-n">
      <Lemma writtenForm="flor" partOfSpeech="n"/>
      <Sense id="starter-pt-w-flor-n-1" synset="starter-pt-flor-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-forte-a">
      <Lemma writtenForm="forte" partOfSpeech="a"/>
      <Sense id="starter-pt-w-forte-a-1" synset="starter-pt-forte-a">
        <SenseRelation relType="antonym" target="starter-pt-w-fraco-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-fraco-a">
      <Lemma writtenForm="fraco" partOfSpeech="a"/>
      <Sense id="starter-pt-w-fraco-a-1" synset="starter-pt-fraco-a">
        <SenseRelation relType="antonym" target="starter-pt-w-forte-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-frio-a">
      <Lemma writtenForm="frio" partOfSpeech="a"/>
      <Sense id="starter-pt-w-frio-a-1" synset="starter-pt-frio-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-fruta-n">
      <Lemma writtenForm="fruta" partOfSpeech="n"/>
      <Sense id="starter-pt-w-fruta-n-1" synset="starter-pt-fruta-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-ganso-n">
      <Lemma writtenForm="ganso" partOfSpeech="n"/>
      <Sense id="starter-pt-w-ganso-n-1" synset="starter-pt-ganso-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-garrafa-n">
      <Lemma writtenForm="garrafa" partOfSpeech="n"/>
      <Sense id="starter-pt-w-garrafa-n-1" synset="starter-pt-garrafa-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-gatinho-n">
      <Lemma writtenForm="gatinho" partOfSpeech="n"/>
      <Sense id="starter-pt-w-gatinho-n-1" synset="starter-pt-gatinho-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-gato-n">
      <Lemma writtenForm="gato" partOfSpeech="n"/>
      <Sense id="starter-pt-w-gato-n-1" synset="starter-pt-gato-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-gelado-a">
      <Lemma writtenForm="gelado" partOfSpeech="a"/>
      <Sense id="starter-pt-w-gelado-a-1" synset="starter-pt-gelado-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-grande-a">
      <Lemma writtenForm="grande" partOfSpeech="a"/>
      <Sense id="starter-pt-w-grande-a-1" synset="starter-pt-grande-a">
        <SenseRelation relType="antonym" target="starter-pt-w-pequeno-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-gritar-v">
      <Lemma writtenForm="gritar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-gritar-v-1" synset="starter-pt-gritar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-homem-n">
      <Lemma writtenForm="homem" partOfSpeech="n"/>
      <Sense id="starter-pt-w-homem-n-1" synset="starter-pt-homem-n">
        <SenseRelation relType="antonym" target="starter-pt-w-mulher-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-honestidade-n">
      <Lemma writtenForm="honestidade" partOfSpeech="n"/>
      <Sense id="starter-pt-w-honestidade-n-1" synset="starter-pt-honestidade-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-individuo-n">
      <Lemma writtenForm="indivíduo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-individuo-n-1" synset="starter-pt-pessoa-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-infeliz-a">
      <Lemma writtenForm="infeliz" partOfSpeech="a"/>
      <Sense id="starter-pt-w-infeliz-a-1" synset="starter-pt-infeliz-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-inimigo-n">
      <Lemma writtenForm="inimigo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-inimigo-n-1" synset="starter-pt-inimigo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-inseto-n">
      <Lemma writtenForm="inseto" partOfSpeech="n"/>
      <Sense id="starter-pt-w-inseto-n-1" synset="starter-pt-inseto-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-ir-v">
      <Lemma writtenForm="ir" partOfSpeech="v"/>
      <Sense id="starter-pt-w-ir-v-1" synset="starter-pt-mover-se-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-jovem-a">
      <Lemma writtenForm="jovem" partOfSpeech="a"/>
      <Sense id="starter-pt-w-jovem-a-1" synset="starter-pt-jovem-a">
        <SenseRelation relType="antonym" target="starter-pt-w-velho-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-leao-n">
      <Lemma writtenForm="leão" partOfSpeech="n"/>
      <Sense id="starter-pt-w-leao-n-1" synset="starter-pt-leao-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-lembrar-se-v">
      <Lemma writtenForm="lembrar-se" partOfSpeech="v"/>
      <Sense id="starter-pt-w-lembrar-se-v-1" synset="starter-pt-lembrar-se-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-lentamente-r">
      <Lemma writtenForm="lentamente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-lentamente-r-1" synset="starter-pt-lentamente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-lento-a">
      <Lemma writtenForm="lento" partOfSpeech="a"/>
      <Sense id="starter-pt-w-lento-a-1" synset="starter-pt-lento-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-lobo-n">
      <Lemma writtenForm="lobo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-lobo-n-1" synset="starter-pt-lobo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-maca-n">
      <Lemma writtenForm="maçã" partOfSpeech="n"/>
      <Sense id="starter-pt-w-maca-n-1" synset="starter-pt-maca-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-mae-n">
      <Lemma writtenForm="mãe" partOfSpeech="n"/>
      <Sense id="starter-pt-w-mae-n-1" synset="starter-pt-mae-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-mamifero-n">
      <Lemma writtenForm="mamífero" partOfSpeech="n"/>
      <Sense id="starter-pt-w-mamifero-n-1" synset="starter-pt-mamifero-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-marchar-v">
      <Lemma writtenForm="marchar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-marchar-v-1" synset="starter-pt-marchar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-margarida-n">
      <Lemma writtenForm="margarida" partOfSpeech="n"/>
      <Sense id="starter-pt-w-margarida-n-1" synset="starter-pt-margarida-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-margem-n">
      <Lemma writtenForm="margem" partOfSpeech="n"/>
      <Sense id="starter-pt-w-margem-n-1" synset="starter-pt-margem-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-martelo-n">
      <Lemma writtenForm="martelo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-martelo-n-1" synset="starter-pt-martelo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-mau-a">
      <Lemma writtenForm="mau" partOfSpeech="a"/>
      <Sense id="starter-pt-w-mau-a-1" synset="starter-pt-mau-a">
        <SenseRelation relType="antonym" target="starter-pt-w-bom-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-medico-n">
      <Lemma writtenForm="médico" partOfSpeech="n"/>
      <Sense id="starter-pt-w-medico-n-1" synset="starter-pt-medico-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-medo-n">
      <Lemma writtenForm="medo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-medo-n-1" synset="starter-pt-medo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-mesa-n">
      <Lemma writtenForm="mesa" partOfSpeech="n"/>
      <Sense id="starter-pt-w-mesa-n-1" synset="starter-pt-mesa-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-minusculo-a">
      <Lemma writtenForm="minúsculo" partOfSpeech="a"/>
      <Sense id="starter-pt-w-minusculo-a-1" synset="starter-pt-minusculo-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-molhado-a">
      <Lemma writtenForm="molhado" partOfSpeech="a"/>
      <Sense id="starter-pt-w-molhado-a-1" synset="starter-pt-molhado-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-mordiscar-v">
      <Lemma writtenForm="mordiscar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-mordiscar-v-1" synset="starter-pt-mordiscar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-movel-n">
      <Lemma writtenForm="móvel" partOfSpeech="n"/>
      <Sense id="starter-pt-w-movel-n-1" synset="starter-pt-movel-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-mover-se-v">
      <Lemma writtenForm="mover-se" partOfSpeech="v"/>
      <Sense id="starter-pt-w-mover-se-v-1" synset="starter-pt-mover-se-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-mudar-v">
      <Lemma writtenForm="mudar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-mudar-v-1" synset="starter-pt-mudar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-mulher-n">
      <Lemma writtenForm="mulher" partOfSpeech="n"/>
      <Sense id="starter-pt-w-mulher-n-1" synset="starter-pt-mulher-n">
        <SenseRelation relType="antonym" target="starter-pt-w-homem-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-nadar-v">
      <Lemma writtenForm="nadar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-nadar-v-1" synset="starter-pt-nadar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-noite-n">
      <Lemma writtenForm="noite" partOfSpeech="n"/>
      <Sense id="starter-pt-w-noite-n-1" synset="starter-pt-noite-n">
        <SenseRelation relType="antonym" target="starter-pt-w-dia-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-nunca-r">
      <Lemma writtenForm="nunca" partOfSpeech="r"/>
      <Sense id="starter-pt-w-nunca-r-1" synset="starter-pt-nunca-r">
        <SenseRelation relType="antonym" target="starter-pt-w-sempre-r-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-objeto-n">
      <Lemma writtenForm="objeto" partOfSpeech="n"/>
      <Sense id="starter-pt-w-objeto-n-1" synset="starter-pt-objeto-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-odio-n">
      <Lemma writtenForm="ódio" partOfSpeech="n"/>
      <Sense id="starter-pt-w-odio-n-1" synset="starter-pt-odio-n">
        <SenseRelation relType="antonym" target="starter-pt-w-amor-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-olhar-v">
      <Lemma writtenForm="olhar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-olhar-v-1" synset="starter-pt-olhar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-organismo-n">
      <Lemma writtenForm="organismo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-organismo-n-1" synset="starter-pt-organismo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-pai-n">
      <Lemma writtenForm="pai" partOfSpeech="n"/>
      <Sense id="starter-pt-w-pai-n-1" synset="starter-pt-pai-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-pao-n">
      <Lemma writtenForm="pão" partOfSpeech="n"/>
      <Sense id="starter-pt-w-pao-n-1" synset="starter-pt-pao-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-pardal-n">
      <Lemma writtenForm="pardal" partOfSpeech="n"/>
      <Sense id="starter-pt-w-pardal-n-1" synset="starter-pt-pardal-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-parente-n">
      <Lemma writtenForm="parente" partOfSpeech="n"/>
      <Sense id="starter-pt-w-parente-n-1" synset="starter-pt-parente-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-passear-v">
      <Lemma writtenForm="passear" partOfSpeech="v"/>
      <Sense id="starter-pt-w-passear-v-1" synset="starter-pt-passear-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-pato-n">
      <Lemma writtenForm="pato" partOfSpeech="n"/>
      <Sense id="starter-pt-w-pato-n-1" synset="starter-pt-pato-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-peixe-n">
      <Lemma writtenForm="peixe" partOfSpeech="n"/>
      <Sense id="starter-pt-w-peixe-n-1" synset="starter-pt-peixe-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-pequeno-a">
      <Lemma writtenForm="pequeno" partOfSpeech="a"/>
      <Sense id="starter-pt-w-pequeno-a-1" synset="starter-pt-pequeno-a">
        <SenseRelation relType="antonym" target="starter-pt-w-grande-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-perguntar-v">
      <Lemma writtenForm="perguntar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-perguntar-v-1" synset="starter-pt-perguntar-v">
        <SenseRelation relType="antonym" target="starter-pt-w-responder-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-periodo-n">
      <Lemma writtenForm="período" partOfSpeech="n"/>
      <Sense id="starter-pt-w-periodo-n-1" synset="starter-pt-periodo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-pessoa-n">
      <Lemma writtenForm="pessoa" partOfSpeech="n"/>
      <Sense id="starter-pt-w-pessoa-n-1" synset="starter-pt-pessoa-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-pinheiro-n">
      <Lemma writtenForm="pinheiro" partOfSpeech="n"/>
      <Sense id="starter-pt-w-pinheiro-n-1" synset="starter-pt-pinheiro-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-planta-n">
      <Lemma writtenForm="planta" partOfSpeech="n"/>
      <Sense id="starter-pt-w-planta-n-1" synset="starter-pt-planta-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-poltrona-n">
      <Lemma writtenForm="poltrona" partOfSpeech="n"/>
      <Sense id="starter-pt-w-poltrona-n-1" synset="starter-pt-poltrona-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-poodle-n">
      <Lemma writtenForm="poodle" partOfSpeech="n"/>
      <Sense id="starter-pt-w-poodle-n-1" synset="starter-pt-poodle-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-possivel-a">
      <Lemma writtenForm="possível" partOfSpeech="a"/>
      <Sense id="starter-pt-w-possivel-a-1" synset="starter-pt-possivel-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-professor-n">
      <Lemma writtenForm="professor" partOfSpeech="n"/>
      <Sense id="starter-pt-w-professor-n-1" synset="starter-pt-professor-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-qualidade-n">
      <Lemma writtenForm="qualidade" partOfSpeech="n"/>
      <Sense id="starter-pt-w-qualidade-n-1" synset="starter-pt-qualidade-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-queijo-n">
      <Lemma writtenForm="queijo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-queijo-n-1" synset="starter-pt-queijo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-queixar-se-v">
      <Lemma writtenForm="queixar-se" partOfSpeech="v"/>
      <Sense id="starter-pt-w-queixar-se-v-1" synset="starter-pt-queixar-se-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-quente-a">
      <Lemma writtenForm="quente" partOfSpeech="a"/>
      <Sense id="starter-pt-w-quente-a-1" synset="starter-pt-quente-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-rabiscar-v">
      <Lemma writtenForm="rabiscar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-rabiscar-v-1" synset="starter-pt-rabiscar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-rapidamente-r">
      <Lemma writtenForm="rapidamente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-rapidamente-r-1" synset="starter-pt-rapidamente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-rapido-a">
      <Lemma writtenForm="rápido" partOfSpeech="a"/>
      <Sense id="starter-pt-w-rapido-a-1" synset="starter-pt-rapido-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-raposa-n">
      <Lemma writtenForm="raposa" partOfSpeech="n"/>
      <Sense id="starter-pt-w-raposa-n-1" synset="starter-pt-raposa-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-recipiente-n">
      <Lemma writtenForm="recipiente" partOfSpeech="n"/>
      <Sense id="starter-pt-w-recipiente-n-1" synset="starter-pt-recipiente-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-responder-v">
      <Lemma writtenForm="responder" partOfSpeech="v"/>
      <Sense id="starter-pt-w-responder-v-1" synset="starter-pt-responder-v">
        <SenseRelation relType="antonym" target="starter-pt-w-perguntar-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-rio-n">
      <Lemma writtenForm="rio" partOfSpeech="n"/>
      <Sense id="starter-pt-w-rio-n-1" synset="starter-pt-rio-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-rir-v">
      <Lemma writtenForm="rir" partOfSpeech="v"/>
      <Sense id="starter-pt-w-rir-v-1" synset="starter-pt-rir-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-ruidosamente-r">
      <Lemma writtenForm="ruidosamente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-ruidosamente-r-1" synset="starter-pt-ruidosamente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-ruidoso-a">
      <Lemma writtenForm="ruidoso" partOfSpeech="a"/>
      <Sense id="starter-pt-w-ruidoso-a-1" synset="starter-pt-ruidoso-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-salmao-n">
      <Lemma writtenForm="salmão" partOfSpeech="n"/>
      <Sense id="starter-pt-w-salmao-n-1" synset="starter-pt-salmao-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-seco-a">
      <Lemma writtenForm="seco" partOfSpeech="a"/>
      <Sense id="starter-pt-w-seco-a-1" synset="starter-pt-seco-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-sempre-r">
      <Lemma writtenForm="sempre" partOfSpeech="r"/>
      <Sense id="starter-pt-w-sempre-r-1" synset="starter-pt-sempre-r">
        <SenseRelation relType="antonym" target="starter-pt-w-nunca-r-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-sentimento-n">
      <Lemma writtenForm="sentimento" partOfSpeech="n"/>
      <Sense id="starter-pt-w-sentimento-n-1" synset="starter-pt-sentimento-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-ser_vivo-n">
      <Lemma writtenForm="ser vivo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-ser_vivo-n-1" synset="starter-pt-organismo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-silencioso-a">
      <Lemma writtenForm="silencioso" partOfSpeech="a"/>
      <Sense id="starter-pt-w-silencioso-a-1" synset="starter-pt-silencioso-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-suavemente-r">
      <Lemma writtenForm="suavemente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-suavemente-r-1" synset="starter-pt-suavemente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-subir-v">
      <Lemma writtenForm="subir" partOfSpeech="v"/>
      <Sense id="starter-pt-w-subir-v-1" synset="starter-pt-subir-v">
        <SenseRelation relType="antonym" target="starter-pt-w-descer-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-substancia-n">
      <Lemma writtenForm="substância" partOfSpeech="n"/>
      <Sense id="starter-pt-w-substancia-n-1" synset="starter-pt-substancia-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-sussurrar-v">
      <Lemma writtenForm="sussurrar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-sussurrar-v-1" synset="starter-pt-sussurrar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-tagarelar-v">
      <Lemma writtenForm="tagarelar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-tagarelar-v-1" synset="starter-pt-tagarelar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-taxi-n">
      <Lemma writtenForm="táxi" partOfSpeech="n"/>
      <Sense id="starter-pt-w-taxi-n-1" synset="starter-pt-taxi-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-tigre-n">
      <Lemma writtenForm="tigre" partOfSpeech="n"/>
      <Sense id="starter-pt-w-tigre-n-1" synset="starter-pt-tigre-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-tocar-v">
      <Lemma writtenForm="tocar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-tocar-v-1" synset="starter-pt-tocar-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-tristemente-r">
      <Lemma writtenForm="tristemente" partOfSpeech="r"/>
      <Sense id="starter-pt-w-tristemente-r-1" synset="starter-pt-tristemente-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-tristeza-n">
      <Lemma writtenForm="tristeza" partOfSpeech="n"/>
      <Sense id="starter-pt-w-tristeza-n-1" synset="starter-pt-tristeza-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-tubarao-n">
      <Lemma writtenForm="tubarão" partOfSpeech="n"/>
      <Sense id="starter-pt-w-tubarao-n-1" synset="starter-pt-tubarao-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-vaca-n">
      <Lemma writtenForm="vaca" partOfSpeech="n"/>
      <Sense id="starter-pt-w-vaca-n-1" synset="starter-pt-vaca-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-veiculo-n">
      <Lemma writtenForm="veículo" partOfSpeech="n"/>
      <Sense id="starter-pt-w-veiculo-n-1" synset="starter-pt-veiculo-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-velho-a">
      <Lemma writtenForm="velho" partOfSpeech="a"/>
      <Sense id="starter-pt-w-velho-a-1" synset="starter-pt-velho-a">
        <SenseRelation relType="antonym" target="starter-pt-w-jovem-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-vender-v">
      <Lemma writtenForm="vender" partOfSpeech="v"/>
      <Sense id="starter-pt-w-vender-v-1" synset="starter-pt-vender-v">
        <SenseRelation relType="antonym" target="starter-pt-w-comprar-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-pt-w-voar-v">
      <Lemma writtenForm="voar" partOfSpeech="v"/>
      <Sense id="starter-pt-w-voar-v-1" synset="starter-pt-voar-v"/>
    </LexicalEntry>
    <Synset id="starter-pt-entidade-n" ili="i35545" partOfSpeech="n" members="starter-pt-w-entidade-n-1" lexfile="noun.Tops">
      <Definition>tudo o que existe ou pode ser pensado</Definition>
      <SynsetRelation relType="hyponym" target="starter-pt-objeto-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-abstracao-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-substancia-n"/>
    </Synset>
    <Synset id="starter-pt-objeto-n" ili="i35549" partOfSpeech="n" members="starter-pt-w-objeto-n-1" lexfile="noun.Tops">
      <Definition>entidade sólida que se pode ver e tocar</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-entidade-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-organismo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-artefato-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-margem-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-rio-n"/>
    </Synset>
    <Synset id="starter-pt-abstracao-n" ili="i35547" partOfSpeech="n" members="starter-pt-w-abstracao-n-1" lexfile="noun.Tops">
      <Definition>entidade sem corpo, que só a mente apreende</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-entidade-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-sentimento-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-medo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-qualidade-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-periodo-n"/>
    </Synset>
    <Synset id="starter-pt-substancia-n" ili="i35567" partOfSpeech="n" members="starter-pt-w-substancia-n-1" lexfile="noun.Tops">
      <Definition>matéria de que as coisas são feitas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-entidade-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-alimento-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-agua-n"/>
    </Synset>
    <Synset id="starter-pt-organismo-n" ili="i35553" partOfSpeech="n" members="starter-pt-w-organismo-n-1 starter-pt-w-ser_vivo-n-1" lexfile="noun.Tops">
      <Definition>coisa viva que cresce e se reproduz</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-objeto-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-animal-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-planta-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-pessoa-n"/>
    </Synset>
    <Synset id="starter-pt-animal-n" ili="i35563" partOfSpeech="n" members="starter-pt-w-animal-n-1 starter-pt-w-bicho-n-1" lexfile="noun.Tops">
      <Definition>organismo que se alimenta, sente e se move por si</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-organismo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-mamifero-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-poodle-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-gatinho-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-tigre-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-ave-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-pardal-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-peixe-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-salmao-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-inseto-n"/>
      <Example>todo animal precisa de água</Example>
    </Synset>
    <Synset id="starter-pt-mamifero-n" ili="i45139" partOfSpeech="n" members="starter-pt-w-mamifero-n-1" lexfile="noun.animal">
      <Definition>animal com pelo que amamenta as crias</Definition>
      <SynsetRelation relType="hyponym" target="starter-pt-i47766-n"/>
      <SynsetRelation relType="hypernym" target="starter-pt-animal-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-canideo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-lobo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-felino-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-cavalo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-vaca-n"/>
    </Synset>
    <Synset id="starter-pt-canideo-n" ili="i46356" partOfSpeech="n" members="starter-pt-w-canideo-n-1" lexfile="noun.animal">
      <Definition>mamífero carnívoro de focinho comprido e faro apurado</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mamifero-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-cao-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-raposa-n"/>
    </Synset>
    <Synset id="starter-pt-cao-n" ili="i46360" partOfSpeech="n" members="starter-pt-w-cao-n-1" lexfile="noun.animal">
      <Definition>canídeo doméstico criado para companhia ou guarda</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-canideo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-cachorrinho-n"/>
      <Example>o cão ladrou ao portão</Example>
    </Synset>
    <Synset id="starter-pt-cachorrinho-n" ili="i42298" partOfSpeech="n" members="starter-pt-w-cachorrinho-n-1" lexfile="noun.animal">
      <Definition>cão nos primeiros meses de vida</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-cao-n"/>
    </Synset>
    <Synset id="starter-pt-poodle-n" ili="i46543" partOfSpeech="n" members="starter-pt-w-poodle-n-1" lexfile="noun.animal">
      <Definition>cão esperto de pelo denso e encaracolado</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-animal-n"/>
    </Synset>
    <Synset id="starter-pt-lobo-n" ili="i46549" partOfSpeech="n" members="starter-pt-w-lobo-n-1" lexfile="noun.animal">
      <Definition>canídeo selvagem que caça em alcateia</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mamifero-n"/>
    </Synset>
    <Synset id="starter-pt-raposa-n" ili="i46575" partOfSpeech="n" members="starter-pt-w-raposa-n-1" lexfile="noun.animal">
      <Definition>pequeno canídeo selvagem de cauda felpuda</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-canideo-n"/>
    </Synset>
    <Synset id="starter-pt-felino-n" ili="i46591" partOfSpeech="n" members="starter-pt-w-felino-n-1" lexfile="noun.animal">
      <Definition>mamífero caçador, ágil, de garras retráteis</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mamifero-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-gato-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-leao-n"/>
    </Synset>
    <Synset id="starter-pt-gato-n" ili="i46593" partOfSpeech="n" members="starter-pt-w-gato-n-1" lexfile="noun.animal">
      <Definition>pequeno felino doméstico que ronrona e caça ratos</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-felino-n"/>
      <Example>o gato dormia ao sol</Example>
    </Synset>
    <Synset id="starter-pt-gatinho-n" ili="i46602" partOfSpeech="n" members="starter-pt-w-gatinho-n-1" lexfile="noun.animal">
      <Definition>gato ainda muito novo</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-animal-n"/>
    </Synset>
    <Synset id="starter-pt-leao-n" ili="i46642" partOfSpeech="n" members="starter-pt-w-leao-n-1" lexfile="noun.animal">
      <Definition>grande felino africano cujo macho tem juba</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-felino-n"/>
    </Synset>
    <Synset id="starter-pt-tigre-n" ili="i46645" partOfSpeech="n" members="starter-pt-w-tigre-n-1" lexfile="noun.animal">
      <Definition>grande felino listrado das florestas da Ásia</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-animal-n"/>
    </Synset>
    <Synset id="starter-pt-cavalo-n" ili="i48054" partOfSpeech="n" members="starter-pt-w-cavalo-n-1" lexfile="noun.animal">
      <Definition>grande mamífero de cascos usado para montar</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mamifero-n"/>
    </Synset>
    <Synset id="starter-pt-vaca-n" ili="i48238" partOfSpeech="n" members="starter-pt-w-vaca-n-1" lexfile="noun.animal">
      <Definition>mamífero fêmea de chifres, criado pelo leite</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mamifero-n"/>
    </Synset>
    <Synset id="starter-pt-ave-n" ili="i43203" partOfSpeech="n" members="starter-pt-w-ave-n-1" lexfile="noun.animal">
      <Definition>animal com penas, asas e bico</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-animal-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-aguia-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-pato-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-ganso-n"/>
    </Synset>
    <Synset id="starter-pt-pardal-n" ili="i43345" partOfSpeech="n" members="starter-pt-w-pardal-n-1" lexfile="noun.animal">
      <Definition>pequena ave castanha comum nas cidades</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-animal-n"/>
    </Synset>
    <Synset id="starter-pt-aguia-n" ili="i43785" partOfSpeech="n" members="starter-pt-w-aguia-n-1" lexfile="noun.animal">
      <Definition>grande ave de rapina de bico curvo</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-ave-n"/>
    </Synset>
    <Synset id="starter-pt-pato-n" ili="i45045" partOfSpeech="n" members="starter-pt-w-pato-n-1" lexfile="noun.animal">
      <Definition>ave nadadora de bico achatado</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-ave-n"/>
    </Synset>
    <Synset id="starter-pt-ganso-n" ili="i45102" partOfSpeech="n" members="starter-pt-w-ganso-n-1" lexfile="noun.animal">
      <Definition>ave nadadora de pescoço comprido que grasna alto</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-ave-n"/>
    </Synset>
    <Synset id="starter-pt-peixe-n" ili="i48880" partOfSpeech="n" members="starter-pt-w-peixe-n-1" lexfile="noun.animal">
      <Definition>animal com barbatanas e guelras que vive na água</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-animal-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-tubarao-n"/>
    </Synset>
    <Synset id="starter-pt-salmao-n" ili="i49007" partOfSpeech="n" members="starter-pt-w-salmao-n-1" lexfile="noun.animal">
      <Definition>peixe de carne rosada que sobe os rios para desovar</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-animal-n"/>
    </Synset>
    <Synset id="starter-pt-tubarao-n" ili="i43092" partOfSpeech="n" members="starter-pt-w-tubarao-n-1" lexfile="noun.animal">
      <Definition>peixe marinho predador com fileiras de dentes afiados</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-peixe-n"/>
    </Synset>
    <Synset id="starter-pt-inseto-n" ili="i46823" partOfSpeech="n" members="starter-pt-w-inseto-n-1" lexfile="noun.animal">
      <Definition>animal muito pequeno de seis patas</Definition>
      <SynsetRelation relType="hyponym" target="starter-pt-i47485-n"/>
      <SynsetRelation relType="hypernym" target="starter-pt-animal-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-abelha-n"/>
    </Synset>
    <Synset id="starter-pt-abelha-n" ili="i47086" partOfSpeech="n" members="starter-pt-w-abelha-n-1" lexfile="noun.animal">
      <Definition>inseto com ferrão que recolhe néctar</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-inseto-n"/>
    </Synset>
    <Synset id="starter-pt-planta-n" ili="i35564" partOfSpeech="n" members="starter-pt-w-planta-n-1" lexfile="noun.Tops">
      <Definition>organismo com raízes e folhas que vive da luz do sol</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-organismo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-arvore-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-carvalho-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-flor-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-margarida-n"/>
    </Synset>
    <Synset id="starter-pt-arvore-n" ili="i105570" partOfSpeech="n" members="starter-pt-w-arvore-n-1" lexfile="noun.plant">
      <Definition>planta alta com tronco e ramos</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-planta-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-pinheiro-n"/>
      <Example>sentamos à sombra da árvore</Example>
    </Synset>
    <Synset id="starter-pt-carvalho-n" ili="i101533" partOfSpeech="n" members="starter-pt-w-carvalho-n-1" lexfile="noun.plant">
      <Definition>árvore de madeira dura que dá bolotas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-planta-n"/>
    </Synset>
    <Synset id="starter-pt-pinheiro-n" ili="i98384" partOfSpeech="n" members="starter-pt-w-pinheiro-n-1" lexfile="noun.plant">
      <Definition>árvore sempre verde com agulhas e pinhas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-arvore-n"/>
    </Synset>
    <Synset id="starter-pt-flor-n" ili="i98675" partOfSpeech="n" members="starter-pt-w-flor-n-1" lexfile="noun.plant">
      <Definition>planta cultivada pelas pétalas vistosas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-planta-n"/>
    </Synset>
    <Synset id="starter-pt-margarida-n" ili="i99974" partOfSpeech="n" members="starter-pt-w-margarida-n-1" lexfile="noun.plant">
      <Definition>flor de pétalas brancas e centro amarelo</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-planta-n"/>
    </Synset>
    <Synset id="starter-pt-pessoa-n" ili="i35562" partOfSpeech="n" members="starter-pt-w-pessoa-n-1 starter-pt-w-individuo-n-1" lexfile="noun.Tops">
      <Definition>ser humano tomado isoladamente</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-organismo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-adulto-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-crianca-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-parente-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-avo-2-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-amigo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-inimigo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-professor-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-medico-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-cirurgiao-n"/>
    </Synset>
    <Synset id="starter-pt-adulto-n" ili="i87152" partOfSpeech="n" members="starter-pt-w-adulto-n-1" lexfile="noun.person">
      <Definition>pessoa que já acabou de crescer</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-pessoa-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-homem-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-mulher-n"/>
    </Synset>
    <Synset id="starter-pt-homem-n" ili="i91182" partOfSpeech="n" members="starter-pt-w-homem-n-1" lexfile="noun.person">
      <Definition>adulto do sexo masculino</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-adulto-n"/>
    </Synset>
    <Synset id="starter-pt-mulher-n" ili="i94168" partOfSpeech="n" members="starter-pt-w-mulher-n-1" lexfile="noun.person">
      <Definition>pessoa adulta do sexo feminino</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-adulto-n"/>
    </Synset>
    <Synset id="starter-pt-crianca-n" ili="i88964" partOfSpeech="n" members="starter-pt-w-crianca-n-1" lexfile="noun.person">
      <Definition>pessoa que ainda não é adulta</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-pessoa-n"/>
    </Synset>
    <Synset id="starter-pt-parente-n" ili="i90856" partOfSpeech="n" members="starter-pt-w-parente-n-1" lexfile="noun.person">
      <Definition>pessoa que pertence à mesma família</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-pessoa-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-mae-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-pai-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-avo-n"/>
    </Synset>
    <Synset id="starter-pt-mae-n" ili="i91462" partOfSpeech="n" members="starter-pt-w-mae-n-1" lexfile="noun.person">
      <Definition>mulher que teve ou criou um filho</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-parente-n"/>
    </Synset>
    <Synset id="starter-pt-pai-n" ili="i89901" partOfSpeech="n" members="starter-pt-w-pai-n-1" lexfile="noun.person">
      <Definition>homem que gerou ou criou um filho</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-parente-n"/>
    </Synset>
    <Synset id="starter-pt-avo-n" ili="i90289" partOfSpeech="n" members="starter-pt-w-avo-n-1" lexfile="noun.person">
      <Definition>mãe do pai ou da mãe</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-parente-n"/>
      <Example>a minha avó conta histórias</Example>
    </Synset>
    <Synset id="starter-pt-avo-2-n" ili="i90287" partOfSpeech="n" members="starter-pt-w-avo-2-n-1" lexfile="noun.person">
      <Definition>pai do pai ou da mãe</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-pessoa-n"/>
      <Example>o meu avô planta couves</Example>
    </Synset>
    <Synset id="starter-pt-amigo-n" ili="i90098" partOfSpeech="n" members="starter-pt-w-amigo-n-1" lexfile="noun.person">
      <Definition>pessoa de quem se gosta e em quem se confia</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-pessoa-n"/>
    </Synset>
    <Synset id="starter-pt-inimigo-n" ili="i90012" partOfSpeech="n" members="starter-pt-w-inimigo-n-1" lexfile="noun.person">
      <Definition>pessoa que nos quer mal</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-pessoa-n"/>
    </Synset>
    <Synset id="starter-pt-professor-n" ili="i93557" partOfSpeech="n" members="starter-pt-w-professor-n-1" lexfile="noun.person">
      <Definition>pessoa que ganha a vida a dar aulas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-pessoa-n"/>
    </Synset>
    <Synset id="starter-pt-medico-n" ili="i89560" partOfSpeech="n" members="starter-pt-w-medico-n-1" lexfile="noun.person">
      <Definition>pessoa formada para tratar doentes</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-pessoa-n"/>
    </Synset>
    <Synset id="starter-pt-cirurgiao-n" ili="i93458" partOfSpeech="n" members="starter-pt-w-cirurgiao-n-1" lexfile="noun.person">
      <Definition>médico que faz operações</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-pessoa-n"/>
    </Synset>
    <Synset id="starter-pt-artefato-n" ili="i35572" partOfSpeech="n" members="starter-pt-w-artefato-n-1" lexfile="noun.Tops">
      <Definition>objeto feito por pessoas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-objeto-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-veiculo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-canoa-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-ferramenta-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-faca-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-recipiente-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-movel-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-edificio-n"/>
    </Synset>
    <Synset id="starter-pt-veiculo-n" ili="i60795" partOfSpeech="n" members="starter-pt-w-veiculo-n-1" lexfile="noun.artifact">
      <Definition>artefato que leva pessoas ou cargas de um lugar a outro</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-artefato-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-carro-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-taxi-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-bicicleta-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-barco-n"/>
    </Synset>
    <Synset id="starter-pt-carro-n" ili="i51496" partOfSpeech="n" members="starter-pt-w-carro-n-1" lexfile="noun.artifact">
      <Definition>veículo de quatro rodas com motor</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-veiculo-n"/>
      <Example>deixou o carro na rua</Example>
    </Synset>
    <Synset id="starter-pt-taxi-n" ili="i51329" partOfSpeech="n" members="starter-pt-w-taxi-n-1" lexfile="noun.artifact">
      <Definition>carro cujo motorista leva passageiros mediante pagamento</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-veiculo-n"/>
    </Synset>
    <Synset id="starter-pt-bicicleta-n" ili="i50735" partOfSpeech="n" members="starter-pt-w-bicicleta-n-1" lexfile="noun.artifact">
      <Definition>veículo de duas rodas com pedais</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-veiculo-n"/>
    </Synset>
    <Synset id="starter-pt-barco-n" ili="i50885" partOfSpeech="n" members="starter-pt-w-barco-n-1" lexfile="noun.artifact">
      <Definition>pequeno veículo que anda sobre a água</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-veiculo-n"/>
    </Synset>
    <Synset id="starter-pt-canoa-n" ili="i51453" partOfSpeech="n" members="starter-pt-w-canoa-n-1" lexfile="noun.artifact">
      <Definition>barco leve e estreito movido a remo</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-artefato-n"/>
    </Synset>
    <Synset id="starter-pt-ferramenta-n" ili="i60365" partOfSpeech="n" members="starter-pt-w-ferramenta-n-1" lexfile="noun.artifact">
      <Definition>artefato que se segura na mão para fazer um trabalho</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-artefato-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-martelo-n"/>
    </Synset>
    <Synset id="starter-pt-martelo-n" ili="i54582" partOfSpeech="n" members="starter-pt-w-martelo-n-1" lexfile="noun.artifact">
      <Definition>ferramenta de cabeça pesada para bater pregos</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-ferramenta-n"/>
    </Synset>
    <Synset id="starter-pt-faca-n" ili="i55422" partOfSpeech="n" members="starter-pt-w-faca-n-1" lexfile="noun.artifact">
      <Definition>ferramenta com cabo e lâmina afiada</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-artefato-n"/>
    </Synset>
    <Synset id="starter-pt-recipiente-n" ili="i52294" partOfSpeech="n" members="starter-pt-w-recipiente-n-1" lexfile="noun.artifact">
      <Definition>artefato feito para conter coisas</Definition>
      <SynsetRelation relType="hyponym" target="starter-pt-i60367-n"/>
      <SynsetRelation relType="hypernym" target="starter-pt-artefato-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-caixa-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-garrafa-n"/>
    </Synset>
    <Synset id="starter-pt-caixa-n" ili="i51036" partOfSpeech="n" members="starter-pt-w-caixa-n-1" lexfile="noun.artifact">
      <Definition>recipiente rígido de lados planos</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-recipiente-n"/>
    </Synset>
    <Synset id="starter-pt-garrafa-n" ili="i50995" partOfSpeech="n" members="starter-pt-w-garrafa-n-1" lexfile="noun.artifact">
      <Definition>recipiente de gargalo estreito para líquidos</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-recipiente-n"/>
    </Synset>
    <Synset id="starter-pt-movel-n" ili="i54111" partOfSpeech="n" members="starter-pt-w-movel-n-1" lexfile="noun.artifact">
      <Definition>artefato grande que torna um cômodo habitável</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-artefato-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-cadeira-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-poltrona-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-mesa-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-cama-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-banco-2-n"/>
    </Synset>
    <Synset id="starter-pt-cadeira-n" ili="i51746" partOfSpeech="n" members="starter-pt-w-cadeira-n-1" lexfile="noun.artifact">
      <Definition>móvel com encosto onde se senta uma pessoa</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-movel-n"/>
    </Synset>
    <Synset id="starter-pt-poltrona-n" ili="i50150" partOfSpeech="n" members="starter-pt-w-poltrona-n-1" lexfile="noun.artifact">
      <Definition>cadeira estofada com apoio para os braços</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-movel-n"/>
    </Synset>
    <Synset id="starter-pt-mesa-n" ili="i59922" partOfSpeech="n" members="starter-pt-w-mesa-n-1" lexfile="noun.artifact">
      <Definition>móvel de tampo plano apoiado em pernas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-movel-n"/>
    </Synset>
    <Synset id="starter-pt-cama-n" ili="i50635" partOfSpeech="n" members="starter-pt-w-cama-n-1" lexfile="noun.artifact">
      <Definition>móvel em que se dorme</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-movel-n"/>
    </Synset>
    <Synset id="starter-pt-edificio-n" ili="i51221" partOfSpeech="n" members="starter-pt-w-edificio-n-1" lexfile="noun.artifact">
      <Definition>construção fixa com paredes e telhado</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-artefato-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-casa-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-biblioteca-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-banco-n"/>
    </Synset>
    <Synset id="starter-pt-casa-n" ili="i54960" partOfSpeech="n" members="starter-pt-w-casa-n-1" lexfile="noun.artifact">
      <Definition>edifício onde mora uma família</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-edificio-n"/>
      <Example>a casa tem uma porta vermelha</Example>
    </Synset>
    <Synset id="starter-pt-biblioteca-n" ili="i55652" partOfSpeech="n" members="starter-pt-w-biblioteca-n-1" lexfile="noun.artifact">
      <Definition>edifício onde se guardam livros para leitura</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-edificio-n"/>
    </Synset>
    <Synset id="starter-pt-banco-n" ili="i50441" partOfSpeech="n" members="starter-pt-w-banco-n-1" lexfile="noun.artifact">
      <Definition>edifício onde se deposita e se pede dinheiro</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-edificio-n"/>
    </Synset>
    <Synset id="starter-pt-margem-n" ili="i85041" partOfSpeech="n" members="starter-pt-w-margem-n-1" lexfile="noun.object">
      <Definition>terreno que ladeia um rio</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-objeto-n"/>
    </Synset>
    <Synset id="starter-pt-banco-2-n" ili="i50698" partOfSpeech="n" members="starter-pt-w-banco-n-2" lexfile="noun.artifact">
      <Definition>assento comprido e duro para várias pessoas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-movel-n"/>
    </Synset>
    <Synset id="starter-pt-rio-n" ili="i86078" partOfSpeech="n" members="starter-pt-w-rio-n-1" lexfile="noun.object">
      <Definition>curso natural de água que corre para o mar</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-objeto-n"/>
    </Synset>
    <Synset id="starter-pt-alimento-n" ili="i35570" partOfSpeech="n" members="starter-pt-w-alimento-n-1 starter-pt-w-comida-n-1" lexfile="noun.Tops">
      <Definition>substância que se come ou bebe para viver</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-substancia-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-pao-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-queijo-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-fruta-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-banana-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-bebida-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-cha-n"/>
    </Synset>
    <Synset id="starter-pt-pao-n" ili="i77313" partOfSpeech="n" members="starter-pt-w-pao-n-1" lexfile="noun.food">
      <Definition>alimento de farinha e água cozido no forno</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-alimento-n"/>
    </Synset>
    <Synset id="starter-pt-queijo-n" ili="i78427" partOfSpeech="n" members="starter-pt-w-queijo-n-1" lexfile="noun.food">
      <Definition>alimento sólido feito de leite coalhado</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-alimento-n"/>
    </Synset>
    <Synset id="starter-pt-fruta-n" ili="i77500" partOfSpeech="n" members="starter-pt-w-fruta-n-1" lexfile="noun.food">
      <Definition>alimento doce e sumarento que contém as sementes da planta</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-alimento-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-maca-n"/>
    </Synset>
    <Synset id="starter-pt-maca-n" ili="i77708" partOfSpeech="n" members="starter-pt-w-maca-n-1" lexfile="noun.food">
      <Definition>fruta redonda e firme de casca vermelha ou verde</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-fruta-n"/>
    </Synset>
    <Synset id="starter-pt-banana-n" ili="i77804" partOfSpeech="n" members="starter-pt-w-banana-n-1" lexfile="noun.food">
      <Definition>fruta comprida e curva de casca amarela</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-alimento-n"/>
    </Synset>
    <Synset id="starter-pt-bebida-n" ili="i78658" partOfSpeech="n" members="starter-pt-w-bebida-n-1" lexfile="noun.food">
      <Definition>líquido preparado para beber</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-alimento-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-cafe-n"/>
    </Synset>
    <Synset id="starter-pt-cafe-n" ili="i78981" partOfSpeech="n" members="starter-pt-w-cafe-n-1" lexfile="noun.food">
      <Definition>bebida escura e amarga feita de grãos torrados</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-bebida-n"/>
    </Synset>
    <Synset id="starter-pt-cha-n" ili="i79004" partOfSpeech="n" members="starter-pt-w-cha-n-1" lexfile="noun.food">
      <Definition>bebida feita com folhas secas em água quente</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-alimento-n"/>
    </Synset>
    <Synset id="starter-pt-agua-n" ili="i115069" partOfSpeech="n" members="starter-pt-w-agua-n-1" lexfile="noun.substance">
      <Definition>substância transparente que cai como chuva</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-substancia-n"/>
    </Synset>
    <Synset id="starter-pt-sentimento-n" ili="i35579" partOfSpeech="n" members="starter-pt-w-sentimento-n-1" lexfile="noun.Tops">
      <Definition>estado de espírito que se sente sem raciocinar</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-abstracao-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-felicidade-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-tristeza-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-amor-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-odio-n"/>
    </Synset>
    <Synset id="starter-pt-felicidade-n" ili="i76307" partOfSpeech="n" members="starter-pt-w-felicidade-n-1" lexfile="noun.feeling">
      <Definition>sentimento de quem está feliz com a vida</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-sentimento-n"/>
    </Synset>
    <Synset id="starter-pt-tristeza-n" ili="i76337" partOfSpeech="n" members="starter-pt-w-tristeza-n-1" lexfile="noun.feeling">
      <Definition>sentimento que vem com a perda ou a desilusão</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-sentimento-n"/>
    </Synset>
    <Synset id="starter-pt-amor-n" ili="i76395" partOfSpeech="n" members="starter-pt-w-amor-n-1" lexfile="noun.feeling">
      <Definition>sentimento profundo de afeição</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-sentimento-n"/>
    </Synset>
    <Synset id="starter-pt-odio-n" ili="i76414" partOfSpeech="n" members="starter-pt-w-odio-n-1" lexfile="noun.feeling">
      <Definition>sentimento profundo de aversão</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-sentimento-n"/>
    </Synset>
    <Synset id="starter-pt-medo-n" ili="i76269" partOfSpeech="n" members="starter-pt-w-medo-n-1" lexfile="noun.feeling">
      <Definition>sentimento de que há perigo por perto</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-abstracao-n"/>
    </Synset>
    <Synset id="starter-pt-qualidade-n" ili="i61871" partOfSpeech="n" members="starter-pt-w-qualidade-n-1" lexfile="noun.attribute">
      <Definition>traço próprio de alguém ou de algo</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-abstracao-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-honestidade-n"/>
    </Synset>
    <Synset id="starter-pt-honestidade-n" ili="i62584" partOfSpeech="n" members="starter-pt-w-honestidade-n-1" lexfile="noun.attribute">
      <Definition>qualidade de quem diz a verdade e não engana</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-qualidade-n"/>
    </Synset>
    <Synset id="starter-pt-periodo-n" ili="i116632" partOfSpeech="n" members="starter-pt-w-periodo-n-1" lexfile="noun.time">
      <Definition>intervalo de tempo</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-abstracao-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-dia-n"/>
      <SynsetRelation relType="hyponym" target="starter-pt-noite-n"/>
    </Synset>
    <Synset id="starter-pt-dia-n" ili="i116907" partOfSpeech="n" members="starter-pt-w-dia-n-1" lexfile="noun.time">
      <Definition>período em que o sol está no céu</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-periodo-n"/>
    </Synset>
    <Synset id="starter-pt-noite-n" ili="i116919" partOfSpeech="n" members="starter-pt-w-noite-n-1" lexfile="noun.time">
      <Definition>período escuro em que o sol está posto</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-periodo-n"/>
    </Synset>
    <Synset id="starter-pt-comunicar-v" ili="i25403" partOfSpeech="v" members="starter-pt-w-comunicar-v-1" lexfile="verb.communication">
      <Definition>partilhar ideias ou notícias com outros</Definition>
      <SynsetRelation relType="hyponym" target="starter-pt-falar-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-balbuciar-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-perguntar-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-responder-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-escrever-v"/>
    </Synset>
    <Synset id="starter-pt-falar-v" ili="i26316" partOfSpeech="v" members="starter-pt-w-falar-v-1" lexfile="verb.communication">
      <Definition>comunicar com a voz, por palavras</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-comunicar-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-sussurrar-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-gritar-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-tagarelar-v"/>
      <Example>quero falar com o motorista</Example>
    </Synset>
    <Synset id="starter-pt-sussurrar-v" ili="i26191" partOfSpeech="v" members="starter-pt-w-sussurrar-v-1" lexfile="verb.communication">
      <Definition>falar baixinho, só com o sopro</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-falar-v"/>
      <Example>costumam sussurrar na biblioteca</Example>
    </Synset>
    <Synset id="starter-pt-gritar-v" ili="i26176" partOfSpeech="v" members="starter-pt-w-gritar-v-1" lexfile="verb.communication">
      <Definition>falar ruidosamente para ser ouvido ao longe</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-falar-v"/>
    </Synset>
    <Synset id="starter-pt-balbuciar-v" ili="i26794" partOfSpeech="v" members="starter-pt-w-balbuciar-v-1" lexfile="verb.communication">
      <Definition>falar confusamente, com a boca meio fechada</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-comunicar-v"/>
    </Synset>
    <Synset id="starter-pt-tagarelar-v" ili="i26757" partOfSpeech="v" members="starter-pt-w-tagarelar-v-1" lexfile="verb.communication">
      <Definition>falar rapidamente e muito sobre ninharias</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-falar-v"/>
    </Synset>
    <Synset id="starter-pt-queixar-se-v" ili="i26151" partOfSpeech="v" members="starter-pt-w-queixar-se-v-1" lexfile="verb.communication">
      <Definition>comunicar que não se está satisfeito</Definition>
      <Example>veio queixar-se do barulho</Example>
    </Synset>
    <Synset id="starter-pt-perguntar-v" ili="i25607" partOfSpeech="v" members="starter-pt-w-perguntar-v-1" lexfile="verb.communication">
      <Definition>fazer uma pergunta a alguém</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-comunicar-v"/>
    </Synset>
    <Synset id="starter-pt-responder-v" ili="i25740" partOfSpeech="v" members="starter-pt-w-responder-v-1" lexfile="verb.communication">
      <Definition>dizer algo em troca de uma pergunta</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-comunicar-v"/>
    </Synset>
    <Synset id="starter-pt-escrever-v" ili="i26548" partOfSpeech="v" members="starter-pt-w-escrever-v-1" lexfile="verb.communication">
      <Definition>comunicar pondo palavras numa página</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-comunicar-v"/>
    </Synset>
    <Synset id="starter-pt-rabiscar-v" ili="i26617" partOfSpeech="v" members="starter-pt-w-rabiscar-v-1" lexfile="verb.communication">
      <Definition>escrever descuidadamente e à pressa</Definition>
    </Synset>
    <Synset id="starter-pt-mover-se-v" ili="i30898" partOfSpeech="v" members="starter-pt-w-mover-se-v-1 starter-pt-w-ir-v-1" lexfile="verb.motion">
      <Definition>passar de um lugar para outro</Definition>
      <SynsetRelation relType="hyponym" target="starter-pt-andar-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-passear-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-correr-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-voar-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-subir-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-descer-v"/>
    </Synset>
    <Synset id="starter-pt-andar-v" ili="i31244" partOfSpeech="v" members="starter-pt-w-andar-v-1" lexfile="verb.motion">
      <Definition>mover-se a pé, passo a passo</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mover-se-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-marchar-v"/>
      <Example>gosto de andar na praia</Example>
    </Synset>
    <Synset id="starter-pt-passear-v" ili="i31304" partOfSpeech="v" members="starter-pt-w-passear-v-1" lexfile="verb.motion">
      <Definition>andar lentamente, por prazer</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mover-se-v"/>
    </Synset>
    <Synset id="starter-pt-marchar-v" ili="i31312" partOfSpeech="v" members="starter-pt-w-marchar-v-1" lexfile="verb.motion">
      <Definition>andar a passo certo, como os soldados</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-andar-v"/>
    </Synset>
    <Synset id="starter-pt-correr-v" ili="i31347" partOfSpeech="v" members="starter-pt-w-correr-v-1" lexfile="verb.motion">
      <Definition>mover-se a pé com passadas largas e rápidas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mover-se-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-disparar-v"/>
    </Synset>
    <Synset id="starter-pt-disparar-v" ili="i31360" partOfSpeech="v" members="starter-pt-w-disparar-v-1" lexfile="verb.motion">
      <Definition>correr rapidamente uma distância curta</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-correr-v"/>
      <SynsetRelation relType="in_manner" target="starter-pt-rapidamente-r"/>
    </Synset>
    <Synset id="starter-pt-nadar-v" ili="i31534" partOfSpeech="v" members="starter-pt-w-nadar-v-1" lexfile="verb.motion">
      <Definition>mover-se na água com os membros ou as barbatanas</Definition>
    </Synset>
    <Synset id="starter-pt-voar-v" ili="i31423" partOfSpeech="v" members="starter-pt-w-voar-v-1" lexfile="verb.motion">
      <Definition>mover-se pelo ar</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mover-se-v"/>
    </Synset>
    <Synset id="starter-pt-subir-v" ili="i31575" partOfSpeech="v" members="starter-pt-w-subir-v-1" lexfile="verb.motion">
      <Definition>mover-se para um lugar mais alto</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mover-se-v"/>
    </Synset>
    <Synset id="starter-pt-descer-v" ili="i31585" partOfSpeech="v" members="starter-pt-w-descer-v-1" lexfile="verb.motion">
      <Definition>mover-se para um lugar mais baixo</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mover-se-v"/>
    </Synset>
    <Synset id="starter-pt-consumir-v" ili="i27410" partOfSpeech="v" members="starter-pt-w-consumir-v-1" lexfile="verb.consumption">
      <Definition>pôr comida ou bebida dentro do corpo</Definition>
      <SynsetRelation relType="hyponym" target="starter-pt-comer-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-beber-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-bebericar-v"/>
    </Synset>
    <Synset id="starter-pt-comer-v" ili="i27459" partOfSpeech="v" members="starter-pt-w-comer-v-1" lexfile="verb.consumption">
      <Definition>consumir alimento sólido</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-consumir-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-devorar-v"/>
      <Example>vamos comer ao meio-dia</Example>
    </Synset>
    <Synset id="starter-pt-devorar-v" ili="i27603" partOfSpeech="v" members="starter-pt-w-devorar-v-1" lexfile="verb.consumption">
      <Definition>comer avidamente, sem deixar nada</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-comer-v"/>
    </Synset>
    <Synset id="starter-pt-mordiscar-v" ili="i27489" partOfSpeech="v" members="starter-pt-w-mordiscar-v-1" lexfile="verb.consumption">
      <Definition>comer com dentadas muito pequenas</Definition>
    </Synset>
    <Synset id="starter-pt-beber-v" ili="i27466" partOfSpeech="v" members="starter-pt-w-beber-v-1" lexfile="verb.consumption">
      <Definition>consumir um líquido</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-consumir-v"/>
    </Synset>
    <Synset id="starter-pt-bebericar-v" ili="i27468" partOfSpeech="v" members="starter-pt-w-bebericar-v-1" lexfile="verb.consumption">
      <Definition>beber lentamente, aos golinhos</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-consumir-v"/>
    </Synset>
    <Synset id="starter-pt-olhar-v" ili="i32408" partOfSpeech="v" members="starter-pt-w-olhar-v-1" lexfile="verb.perception">
      <Definition>dirigir os olhos para algo</Definition>
      <SynsetRelation relType="hyponym" target="starter-pt-fitar-v"/>
    </Synset>
    <Synset id="starter-pt-fitar-v" ili="i32416" partOfSpeech="v" members="starter-pt-w-fitar-v-1" lexfile="verb.perception">
      <Definition>olhar fixamente e por muito tempo</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-olhar-v"/>
    </Synset>
    <Synset id="starter-pt-tocar-v" ili="i27654" partOfSpeech="v" members="starter-pt-w-tocar-v-1" lexfile="verb.contact">
      <Definition>encostar a mão ou um objeto em algo</Definition>
      <SynsetRelation relType="hyponym" target="starter-pt-acariciar-v"/>
    </Synset>
    <Synset id="starter-pt-acariciar-v" ili="i27754" partOfSpeech="v" members="starter-pt-w-acariciar-v-1" lexfile="verb.contact">
      <Definition>tocar suavemente com a mão em movimento</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-tocar-v"/>
      <SynsetRelation relType="in_manner" target="starter-pt-suavemente-r"/>
    </Synset>
    <Synset id="starter-pt-mudar-v" ili="i22389" partOfSpeech="v" members="starter-pt-w-mudar-v-1" lexfile="verb.change">
      <Definition>tornar algo diferente</Definition>
      <SynsetRelation relType="hyponym" target="starter-pt-aquecer-v"/>
      <SynsetRelation relType="hyponym" target="starter-pt-arrefecer-v"/>
    </Synset>
    <Synset id="starter-pt-aquecer-v" ili="i23590" partOfSpeech="v" members="starter-pt-w-aquecer-v-1" lexfile="verb.change">
      <Definition>tornar algo quente</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mudar-v"/>
    </Synset>
    <Synset id="starter-pt-arrefecer-v" ili="i23586" partOfSpeech="v" members="starter-pt-w-arrefecer-v-1" lexfile="verb.change">
      <Definition>tornar algo menos quente</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mudar-v"/>
    </Synset>
    <Synset id="starter-pt-abrir-v" ili="i28422" partOfSpeech="v" members="starter-pt-w-abrir-v-1" lexfile="verb.contact">
      <Definition>afastar uma porta ou tampa para dar passagem</Definition>
    </Synset>
    <Synset id="starter-pt-fechar-v" ili="i28418" partOfSpeech="v" members="starter-pt-w-fechar-v-1" lexfile="verb.contact">
      <Definition>encostar uma porta ou tampa para impedir a passagem</Definition>
    </Synset>
    <Synset id="starter-pt-comprar-v" ili="i32788" partOfSpeech="v" members="starter-pt-w-comprar-v-1" lexfile="verb.possession">
      <Definition>obter algo pagando por isso</Definition>
    </Synset>
    <Synset id="starter-pt-vender-v" ili="i32953" partOfSpeech="v" members="starter-pt-w-vender-v-1" lexfile="verb.possession">
      <Definition>entregar algo em troca de dinheiro</Definition>
    </Synset>
    <Synset id="starter-pt-lembrar-se-v" ili="i24799" partOfSpeech="v" members="starter-pt-w-lembrar-se-v-1" lexfile="verb.cognition">
      <Definition>trazer algo de volta à memória</Definition>
    </Synset>
    <Synset id="starter-pt-esquecer-v" ili="i24805" partOfSpeech="v" members="starter-pt-w-esquecer-v-1" lexfile="verb.cognition">
      <Definition>não conseguir lembrar-se de algo</Definition>
    </Synset>
    <Synset id="starter-pt-rir-v" ili="i21925" partOfSpeech="v" members="starter-pt-w-rir-v-1" lexfile="verb.body">
      <Definition>fazer os sons que mostram divertimento</Definition>
    </Synset>
    <Synset id="starter-pt-chorar-v" ili="i22107" partOfSpeech="v" members="starter-pt-w-chorar-v-1" lexfile="verb.body">
      <Definition>deixar cair lágrimas</Definition>
    </Synset>
    <Synset id="starter-pt-dormir-v" ili="i21840" partOfSpeech="v" members="starter-pt-w-dormir-v-1" lexfile="verb.body">
      <Definition>descansar de olhos fechados e sem consciência</Definition>
    </Synset>
    <Synset id="starter-pt-desistir-v" ili="i27006" partOfSpeech="v" members="starter-pt-w-desistir-v-1" lexfile="verb.competition">
      <Definition>deixar de tentar</Definition>
    </Synset>
    <Synset id="starter-pt-quente-a" ili="i6824" partOfSpeech="a" members="starter-pt-w-quente-a-1" lexfile="adj.all">
      <Definition>que tem temperatura alta</Definition>
      <SynsetRelation relType="similar" target="starter-pt-escaldante-a"/>
      <Example>a sopa está quente</Example>
    </Synset>
    <Synset id="starter-pt-frio-a" ili="i6846" partOfSpeech="a" members="starter-pt-w-frio-a-1" lexfile="adj.all">
      <Definition>que tem temperatura baixa</Definition>
      <SynsetRelation relType="similar" target="starter-pt-gelado-a"/>
      <Example>o mar está frio</Example>
    </Synset>
    <Synset id="starter-pt-escaldante-a" ili="i6838" partOfSpeech="s" members="starter-pt-w-escaldante-a-1" lexfile="adj.all">
      <Definition>tão quente que queima</Definition>
      <SynsetRelation relType="similar" target="starter-pt-quente-a"/>
    </Synset>
    <Synset id="starter-pt-gelado-a" ili="i6849" partOfSpeech="s" members="starter-pt-w-gelado-a-1" lexfile="adj.all">
      <Definition>frio como o gelo</Definition>
      <SynsetRelation relType="similar" target="starter-pt-frio-a"/>
    </Synset>
    <Synset id="starter-pt-grande-a" ili="i7530" partOfSpeech="a" members="starter-pt-w-grande-a-1" lexfile="adj.all">
      <Definition>de tamanho maior do que o comum</Definition>
      <SynsetRelation relType="similar" target="starter-pt-enorme-a"/>
    </Synset>
    <Synset id="starter-pt-pequeno-a" ili="i7579" partOfSpeech="a" members="starter-pt-w-pequeno-a-1" lexfile="adj.all">
      <Definition>de tamanho menor do que o comum</Definition>
      <SynsetRelation relType="similar" target="starter-pt-minusculo-a"/>
    </Synset>
    <Synset id="starter-pt-enorme-a" ili="i7552" partOfSpeech="s" members="starter-pt-w-enorme-a-1" lexfile="adj.all">
      <Definition>muitíssimo grande</Definition>
      <SynsetRelation relType="similar" target="starter-pt-grande-a"/>
    </Synset>
    <Synset id="starter-pt-minusculo-a" ili="i7582" partOfSpeech="s" members="starter-pt-w-minusculo-a-1" lexfile="adj.all">
      <Definition>muitíssimo pequeno</Definition>
      <SynsetRelation relType="similar" target="starter-pt-pequeno-a"/>
    </Synset>
    <Synset id="starter-pt-bom-a" ili="i6163" partOfSpeech="a" members="starter-pt-w-bom-a-1" lexfile="adj.all">
      <Definition>que tem as qualidades desejadas</Definition>
    </Synset>
    <Synset id="starter-pt-mau-a" ili="i6173" partOfSpeech="a" members="starter-pt-w-mau-a-1" lexfile="adj.all">
      <Definition>que não tem as qualidades desejadas</Definition>
    </Synset>
    <Synset id="starter-pt-feliz-a" ili="i6282" partOfSpeech="a" members="starter-pt-w-feliz-a-1" lexfile="adj.all">
      <Definition>que sente prazer e contentamento</Definition>
    </Synset>
    <Synset id="starter-pt-infeliz-a" ili="i6288" partOfSpeech="a" members="starter-pt-w-infeliz-a-1" lexfile="adj.all">
      <Definition>que não é feliz</Definition>
    </Synset>
    <Synset id="starter-pt-rapido-a" ili="i5342" partOfSpeech="a" members="starter-pt-w-rapido-a-1" lexfile="adj.all">
      <Definition>que se move com grande velocidade</Definition>
    </Synset>
    <Synset id="starter-pt-lento-a" ili="i5362" partOfSpeech="a" members="starter-pt-w-lento-a-1" lexfile="adj.all">
      <Definition>que não é rápido; que leva muito tempo</Definition>
    </Synset>
    <Synset id="starter-pt-molhado-a" ili="i14134" partOfSpeech="a" members="starter-pt-w-molhado-a-1" lexfile="adj.all">
      <Definition>coberto ou embebido de água</Definition>
    </Synset>
    <Synset id="starter-pt-seco-a" ili="i14155" partOfSpeech="a" members="starter-pt-w-seco-a-1" lexfile="adj.all">
      <Definition>que não está molhado</Definition>
    </Synset>
    <Synset id="starter-pt-jovem-a" ili="i9017" partOfSpeech="a" members="starter-pt-w-jovem-a-1" lexfile="adj.all">
      <Definition>que viveu pouco tempo</Definition>
    </Synset>
    <Synset id="starter-pt-velho-a" ili="i8999" partOfSpeech="a" members="starter-pt-w-velho-a-1" lexfile="adj.all">
      <Definition>que viveu muito tempo</Definition>
    </Synset>
    <Synset id="starter-pt-ruidoso-a" ili="i7945" partOfSpeech="a" members="starter-pt-w-ruidoso-a-1" lexfile="adj.all">
      <Definition>que faz um som forte</Definition>
    </Synset>
    <Synset id="starter-pt-silencioso-a" ili="i10525" partOfSpeech="a" members="starter-pt-w-silencioso-a-1" lexfile="adj.all">
      <Definition>que faz pouco ou nenhum som</Definition>
    </Synset>
    <Synset id="starter-pt-forte-a" ili="i12857" partOfSpeech="a" members="starter-pt-w-forte-a-1" lexfile="adj.all">
      <Definition>que tem muita força</Definition>
    </Synset>
    <Synset id="starter-pt-fraco-a" ili="i12875" partOfSpeech="a" members="starter-pt-w-fraco-a-1" lexfile="adj.all">
      <Definition>sem força</Definition>
    </Synset>
    <Synset id="starter-pt-possivel-a" ili="i10007" partOfSpeech="a" members="starter-pt-w-possivel-a-1" lexfile="adj.all">
      <Definition>que pode acontecer ou ser feito</Definition>
    </Synset>
    <Synset id="starter-pt-cuidadoso-a" ili="i1707" partOfSpeech="a" members="starter-pt-w-cuidadoso-a-1" lexfile="adj.all">
      <Definition>que presta atenção para evitar danos</Definition>
    </Synset>
    <Synset id="starter-pt-descuidado-a" ili="i1719" partOfSpeech="a" members="starter-pt-w-descuidado-a-1" lexfile="adj.all">
      <Definition>que age sem cuidado</Definition>
    </Synset>
    <Synset id="starter-pt-bonito-a" ili="i1196" partOfSpeech="a" members="starter-pt-w-bonito-a-1" lexfile="adj.all">
      <Definition>que agrada à vista</Definition>
    </Synset>
    <Synset id="starter-pt-feio-a" ili="i1212" partOfSpeech="a" members="starter-pt-w-feio-a-1" lexfile="adj.all">
      <Definition>desagradável à vista</Definition>
    </Synset>
    <Synset id="starter-pt-baixinho-r" ili="i18562" partOfSpeech="r" members="starter-pt-w-baixinho-r-1" lexfile="adv.all">
      <Definition>com pouco som</Definition>
      <Example>cantava baixinho</Example>
    </Synset>
    <Synset id="starter-pt-ruidosamente-r" ili="i18561" partOfSpeech="r" members="starter-pt-w-ruidosamente-r-1" lexfile="adv.all">
      <Definition>com muito som</Definition>
    </Synset>
    <Synset id="starter-pt-rapidamente-r" ili="i18664" partOfSpeech="r" members="starter-pt-w-rapidamente-r-1 starter-pt-w-depressa-r-1" lexfile="adv.all">
      <Definition>com grande velocidade</Definition>
      <SynsetRelation relType="manner_of" target="starter-pt-disparar-v"/>
      <Example>vestiu-se rapidamente</Example>
    </Synset>
    <Synset id="starter-pt-lentamente-r" ili="i19235" partOfSpeech="r" members="starter-pt-w-lentamente-r-1" lexfile="adv.all">
      <Definition>com pouca velocidade</Definition>
    </Synset>
    <Synset id="starter-pt-cuidadosamente-r" ili="i19175" partOfSpeech="r" members="starter-pt-w-cuidadosamente-r-1" lexfile="adv.all">
      <Definition>de modo cuidadoso</Definition>
    </Synset>
    <Synset id="starter-pt-descuidadamente-r" ili="i19250" partOfSpeech="r" members="starter-pt-w-descuidadamente-r-1" lexfile="adv.all">
      <Definition>de modo descuidado</Definition>
    </Synset>
    <Synset id="starter-pt-suavemente-r" ili="i21658" partOfSpeech="r" members="starter-pt-w-suavemente-r-1" lexfile="adv.all">
      <Definition>com leveza e brandura</Definition>
      <SynsetRelation relType="manner_of" target="starter-pt-acariciar-v"/>
    </Synset>
    <Synset id="starter-pt-avidamente-r" ili="i20077" partOfSpeech="r" members="starter-pt-w-avidamente-r-1" lexfile="adv.all">
      <Definition>como quem nunca tem o bastante</Definition>
    </Synset>
    <Synset id="starter-pt-claramente-r" ili="i19535" partOfSpeech="r" members="starter-pt-w-claramente-r-1" lexfile="adv.all">
      <Definition>de modo fácil de entender</Definition>
    </Synset>
    <Synset id="starter-pt-confusamente-r" ili="i19601" partOfSpeech="r" members="starter-pt-w-confusamente-r-1" lexfile="adv.all">
      <Definition>de modo difícil de perceber</Definition>
    </Synset>
    <Synset id="starter-pt-fixamente-r" ili="i19330" partOfSpeech="r" members="starter-pt-w-fixamente-r-1" lexfile="adv.all">
      <Definition>sem vacilar</Definition>
    </Synset>
    <Synset id="starter-pt-brevemente-r" ili="i18715" partOfSpeech="r" members="starter-pt-w-brevemente-r-1" lexfile="adv.all">
      <Definition>só por um momento</Definition>
    </Synset>
    <Synset id="starter-pt-alegremente-r" ili="i18434" partOfSpeech="r" members="starter-pt-w-alegremente-r-1" lexfile="adv.all">
      <Definition>de modo alegre</Definition>
    </Synset>
    <Synset id="starter-pt-tristemente-r" ili="i20915" partOfSpeech="r" members="starter-pt-w-tristemente-r-1" lexfile="adv.all">
      <Definition>de modo triste</Definition>
    </Synset>
    <Synset id="starter-pt-sempre-r" ili="i18253" partOfSpeech="r" members="starter-pt-w-sempre-r-1" lexfile="adv.all">
      <Definition>em todas as ocasiões</Definition>
    </Synset>
    <Synset id="starter-pt-nunca-r" ili="i18262" partOfSpeech="r" members="starter-pt-w-nunca-r-1" lexfile="adv.all">
      <Definition>em nenhuma ocasião</Definition>
    </Synset>
    <Synset id="starter-pt-i47766-n" ili="i47766" partOfSpeech="n" lexfile="noun.animal">
      <Definition>animal de orelhas compridas que vive em tocas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-mamifero-n"/>
    </Synset>
    <Synset id="starter-pt-i47485-n" ili="i47485" partOfSpeech="n" lexfile="noun.animal">
      <Definition>inseto de asas largas e coloridas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-inseto-n"/>
    </Synset>
    <Synset id="starter-pt-i60367-n" ili="i60367" partOfSpeech="n" lexfile="noun.artifact">
      <Definition>caixa onde se guardam ferramentas</Definition>
      <SynsetRelation relType="hypernym" target="starter-pt-recipiente-n"/>
    </Synset>
    <Synset id="starter-pt-i10014-a" ili="i10014" partOfSpeech="a" lexfile="adj.all">
      <Definition>que não pode ser feito nem acontecer</Definition>
    </Synset>
  </Lexicon>
</LexicalResource>
