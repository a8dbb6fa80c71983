<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <Lexicon id="all" label="Every element &amp; attribute" language="en-GB" email="a@example.org" license="CC0"
           version="1" url="https://example.org" citation="A &quot;book&quot;" logo="logo.png"
           dc:publisher="nobody" confidenceScore="0.9">
    <Requires ref="other" version="2" url="https://example.org/other"/>
    <LexicalEntry id="all-lead-n-1" index="lead" dc:source="a list" note="two&#10;lines">
      <Lemma writtenForm="lead" script="Latn" partOfSpeech="n">
        <Pronunciation variety="GB" notation="ipa" phonemic="false" audio="lead.ogg">lɛd</Pronunciation>
        <Pronunciation>led</Pronunciation>
        <Tag category="number">singular</Tag>
      </Lemma>
      <Form id="all-leads" writtenForm="leads" script="Latn">
        <Pronunciation>lɛdz</Pronunciation>
        <Tag category="number">plural</Tag>
      </Form>
      <Form writtenForm="ledde"/>
      <Sense id="all-lead-1" synset="all-1-n" n="2" dc:identifier="lead%1" status="checked">
        <SenseRelation relType="other" target="all-weigh-1" dc:type="material"/>
        <SenseRelation relType="domain_topic" target="all-2-n" note="to a synset"/>
        <Example language="en" dc:source="a book">lead &lt; gold</Example>
        <Count dc:source="a corpus">7</Count>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="all-lead-n-2">
      <Lemma writtenForm="lead" partOfSpeech="n"/>
      <Sense id="all-lead-2" synset="all-2-n" lexicalized="false"/>
    </LexicalEntry>
    <LexicalEntry id="all-Pb-n">
      <Lemma writtenForm="Pb" partOfSpeech="n"/>
      <Sense id="all-Pb-1" synset="all-1-n"/>
    </LexicalEntry>
    <LexicalEntry id="all-weigh-v">
      <Lemma writtenForm="weigh" partOfSpeech="v"/>
      <Sense id="all-weigh-1" synset="all-3-v" subcat="all-intransitive all-transitive">
        <SenseRelation relType="derivation" target="all-lead-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="all-large-a">
      <Lemma writtenForm="large(p)" partOfSpeech="a"/>
      <Sense id="all-large-1" synset="all-4-s" adjposition="p"/>
    </LexicalEntry>
    <LexicalEntry id="all-senseless-n">
      <Lemma writtenForm="senseless" partOfSpeech="n"/>
    </LexicalEntry>
    <Synset id="all-1-n" ili="i1" partOfSpeech="n" members="all-Pb-1 all-lead-1" lexfile="noun.substance" dc:subject="metals">
      <Definition language="en" sourceSense="all-lead-1" dc:creator="nobody">a heavy metal</Definition>
      <Definition language="pt">um metal pesado</Definition>
      <ILIDefinition>the element with the number 82</ILIDefinition>
      <SynsetRelation relType="hypernym" target="all-2-n" confidenceScore="0.5"/>
      <Example language="en" note="a note">pipes of lead</Example>
    </Synset>
    <Synset id="all-2-n" ili="in" partOfSpeech="n">
      <ILIDefinition dc:creator="nobody">a concept that has yet to get its number</ILIDefinition>
    </Synset>
    <Synset id="all-3-v" ili="">
      <Definition xml:space="preserve">have  a weight</Definition>
    </Synset>
    <Synset id="all-4-s" ili="" partOfSpeech="s"/>
    <Synset id="all-5-a" ili="" partOfSpeech="a" lexicalized="false"/>
    <Synset id="all-6-a" ili="" partOfSpeech="a"/>
    <SyntacticBehaviour id="all-transitive" subcategorizationFrame="Somebody ----s something"/>
    <SyntacticBehaviour id="all-intransitive" subcategorizationFrame="Something ----s"/>
    <SyntacticBehaviour id="all-unused" subcategorizationFrame="It is ----ing"/>
  </Lexicon>
</LexicalResource>
