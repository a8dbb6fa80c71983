<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <Lexicon id="starter-en" label="lexenrich starter (English)" language="en" email="" license="https://opensource.org/license/mit" version="1.0" dc:description="A small model-written wordnet with gaps left in it for practice.">
    <LexicalEntry id="starter-en-w-abstraction-n">
      <Lemma writtenForm="abstraction" partOfSpeech="n"/>
      <Sense id="starter-en-w-abstraction-n-1" synset="starter-en-abstraction-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-adult-n">
      <Lemma writtenForm="adult" partOfSpeech="n"/>
      <Sense id="starter-en-w-adult-n-1" synset="starter-en-adult-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-always-r">
      <Lemma writtenForm="always" partOfSpeech="r"/>
      <Sense id="starter-en-w-always-r-1" synset="starter-en-always-r">
        <SenseRelation relType="antonym" target="starter-en-w-never-r-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-animal-n">
      <Lemma writtenForm="animal" partOfSpeech="n"/>
      <Sense id="starter-en-w-animal-n-1" synset="starter-en-animal-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-answer-v">
      <Lemma writtenForm="answer" partOfSpeech="v"/>
      <Sense id="starter-en-w-answer-v-1" synset="starter-en-answer-v">
        <SenseRelation relType="antonym" target="starter-en-w-ask-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-apple-n">
      <Lemma writtenForm="apple" partOfSpeech="n"/>
      <Sense id="starter-en-w-apple-n-1" synset="starter-en-apple-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-armchair-n">
      <Lemma writtenForm="armchair" partOfSpeech="n"/>
      <Sense id="starter-en-w-armchair-n-1" synset="starter-en-armchair-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-artifact-n">
      <Lemma writtenForm="artifact" partOfSpeech="n"/>
      <Sense id="starter-en-w-artifact-n-1" synset="starter-en-artifact-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-ask-v">
      <Lemma writtenForm="ask" partOfSpeech="v"/>
      <Sense id="starter-en-w-ask-v-1" synset="starter-en-ask-v">
        <SenseRelation relType="antonym" target="starter-en-w-answer-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-bad-a">
      <Lemma writtenForm="bad" partOfSpeech="a"/>
      <Sense id="starter-en-w-bad-a-1" synset="starter-en-bad-a">
        <SenseRelation relType="antonym" target="starter-en-w-good-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-banana-n">
      <Lemma writtenForm="banana" partOfSpeech="n"/>
      <Sense id="starter-en-w-banana-n-1" synset="starter-en-banana-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-bank-n">
      <Lemma writtenForm="bank" partOfSpeech="n"/>
      <Sense id="starter-en-w-bank-n-1" synset="starter-en-bank-n"/>
      <Sense id="starter-en-w-bank-n-2" synset="starter-en-bank-2-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-beautiful-a">
      <Lemma writtenForm="beautiful" partOfSpeech="a"/>
      <Sense id="starter-en-w-beautiful-a-1" synset="starter-en-beautiful-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-bed-n">
      <Lemma writtenForm="bed" partOfSpeech="n"/>
      <Sense id="starter-en-w-bed-n-1" synset="starter-en-bed-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-bee-n">
      <Lemma writtenForm="bee" partOfSpeech="n"/>
      <Sense id="starter-en-w-bee-n-1" synset="starter-en-bee-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-being-n">
      <Lemma writtenForm="being" partOfSpeech="n"/>
      <Sense id="starter-en-w-being-n-1" synset="starter-en-organism-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-bench-n">
      <Lemma writtenForm="bench" partOfSpeech="n"/>
      <Sense id="starter-en-w-bench-n-1" synset="starter-en-bench-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-beverage-n">
      <Lemma writtenForm="beverage" partOfSpeech="n"/>
      <Sense id="starter-en-w-beverage-n-1" synset="starter-en-beverage-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-bicycle-n">
      <Lemma writtenForm="bicycle" partOfSpeech="n"/>
      <Sense id="starter-en-w-bicycle-n-1" synset="starter-en-bicycle-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-big-a">
      <Lemma writtenForm="big" partOfSpeech="a"/>
      <Sense id="starter-en-w-big-a-1" synset="starter-en-big-a">
        <SenseRelation relType="antonym" target="starter-en-w-small-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-bird-n">
      <Lemma writtenForm="bird" partOfSpeech="n"/>
      <Sense id="starter-en-w-bird-n-1" synset="starter-en-bird-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-boat-n">
      <Lemma writtenForm="boat" partOfSpeech="n"/>
      <Sense id="starter-en-w-boat-n-1" synset="starter-en-boat-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-bottle-n">
      <Lemma writtenForm="bottle" partOfSpeech="n"/>
      <Sense id="starter-en-w-bottle-n-1" synset="starter-en-bottle-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-box-n">
      <Lemma writtenForm="box" partOfSpeech="n"/>
      <Sense id="starter-en-w-box-n-1" synset="starter-en-box-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-bread-n">
      <Lemma writtenForm="bread" partOfSpeech="n"/>
      <Sense id="starter-en-w-bread-n-1" synset="starter-en-bread-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-briefly-r">
      <Lemma writtenForm="briefly" partOfSpeech="r"/>
      <Sense id="starter-en-w-briefly-r-1" synset="starter-en-briefly-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-building-n">
      <Lemma writtenForm="building" partOfSpeech="n"/>
      <Sense id="starter-en-w-building-n-1" synset="starter-en-building-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-butterfly-n">
      <Lemma writtenForm="butterfly" partOfSpeech="n"/>
      <Sense id="starter-en-w-butterfly-n-1" synset="starter-en-butterfly-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-buy-v">
      <Lemma writtenForm="buy" partOfSpeech="v"/>
      <Sense id="starter-en-w-buy-v-1" synset="starter-en-buy-v">
        <SenseRelation relType="antonym" target="starter-en-w-sell-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-canine-n">
      <Lemma writtenForm="canine" partOfSpeech="n"/>
      <Sense id="starter-en-w-canine-n-1" synset="starter-en-canine-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-canoe-n">
      <Lemma writtenForm="canoe" partOfSpeech="n"/>
      <Sense id="starter-en-w-canoe-n-1" synset="starter-en-canoe-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-car-n">
      <Lemma writtenForm="car" partOfSpeech="n"/>
      <Sense id="starter-en-w-car-n-1" synset="starter-en-car-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-careful-a">
      <Lemma writtenForm="careful" partOfSpeech="a"/>
      <Sense id="starter-en-w-careful-a-1" synset="starter-en-careful-a">
        <SenseRelation relType="antonym" target="starter-en-w-careless-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-carefully-r">
      <Lemma writtenForm="carefully" partOfSpeech="r"/>
      <Sense id="starter-en-w-carefully-r-1" synset="starter-en-carefully-r">
        <SenseRelation relType="antonym" target="starter-en-w-carelessly-r-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-careless-a">
      <Lemma writtenForm="careless" partOfSpeech="a"/>
      <Sense id="starter-en-w-careless-a-1" synset="starter-en-careless-a">
        <SenseRelation relType="antonym" target="starter-en-w-careful-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-carelessly-r">
      <Lemma writtenForm="carelessly" partOfSpeech="r"/>
      <Sense id="starter-en-w-carelessly-r-1" synset="starter-en-carelessly-r">
        <SenseRelation relType="antonym" target="starter-en-w-carefully-r-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-cat-n">
      <Lemma writtenForm="cat" partOfSpeech="n"/>
      <Sense id="starter-en-w-cat-n-1" synset="starter-en-cat-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-chair-n">
      <Lemma writtenForm="chair" partOfSpeech="n"/>
      <Sense id="starter-en-w-chair-n-1" synset="starter-en-chair-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-change-v">
      <Lemma writtenForm="change" partOfSpeech="v"/>
      <Sense id="starter-en-w-change-v-1" synset="starter-en-change-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-chatter-v">
      <Lemma writtenForm="chatter" partOfSpeech="v"/>
      <Sense id="starter-en-w-chatter-v-1" synset="starter-en-chatter-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-cheese-n">
      <Lemma writtenForm="cheese" partOfSpeech="n"/>
      <Sense id="starter-en-w-cheese-n-1" synset="starter-en-cheese-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-child-n">
      <Lemma writtenForm="child" partOfSpeech="n"/>
      <Sense id="starter-en-w-child-n-1" synset="starter-en-child-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-clearly-r">
      <Lemma writtenForm="clearly" partOfSpeech="r"/>
      <Sense id="starter-en-w-clearly-r-1" synset="starter-en-clearly-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-close-v">
      <Lemma writtenForm="close" partOfSpeech="v"/>
      <Sense id="starter-en-w-close-v-1" synset="starter-en-close-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-coffee-n">
      <Lemma writtenForm="coffee" partOfSpeech="n"/>
      <Sense id="starter-en-w-coffee-n-1" synset="starter-en-coffee-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-cold-a">
      <Lemma writtenForm="cold" partOfSpeech="a"/>
      <Sense id="starter-en-w-cold-a-1" synset="starter-en-cold-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-communicate-v">
      <Lemma writtenForm="communicate" partOfSpeech="v"/>
      <Sense id="starter-en-w-communicate-v-1" synset="starter-en-communicate-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-complain-v">
      <Lemma writtenForm="complain" partOfSpeech="v"/>
      <Sense id="starter-en-w-complain-v-1" synset="starter-en-complain-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-consume-v">
      <Lemma writtenForm="consume" partOfSpeech="v"/>
      <Sense id="starter-en-w-consume-v-1" synset="starter-en-consume-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-container-n">
      <Lemma writtenForm="container" partOfSpeech="n"/>
      <Sense id="starter-en-w-container-n-1" synset="starter-en-container-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-cool-v">
      <Lemma writtenForm="cool" partOfSpeech="v"/>
      <Sense id="starter-en-w-cool-v-1" synset="starter-en-cool-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-cottage-n">
      <Lemma writtenForm="cottage" partOfSpeech="n"/>
      <Sense id="starter-en-w-cottage-n-1" synset="starter-en-cottage-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-cow-n">
      <Lemma writtenForm="cow" partOfSpeech="n"/>
      <Sense id="starter-en-w-cow-n-1" synset="starter-en-cow-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-creature-n">
      <Lemma writtenForm="creature" partOfSpeech="n"/>
      <Sense id="starter-en-w-creature-n-1" synset="starter-en-animal-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-cry-v">
      <Lemma writtenForm="cry" partOfSpeech="v"/>
      <Sense id="starter-en-w-cry-v-1" synset="starter-en-cry-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-daisy-n">
      <Lemma writtenForm="daisy" partOfSpeech="n"/>
      <Sense id="starter-en-w-daisy-n-1" synset="starter-en-daisy-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-day-n">
      <Lemma writtenForm="day" partOfSpeech="n"/>
      <Sense id="starter-en-w-day-n-1" synset="starter-en-day-n">
        <SenseRelation relType="antonym" target="starter-en-w-night-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-descend-v">
      <Lemma writtenForm="descend" partOfSpeech="v"/>
      <Sense id="starter-en-w-descend-v-1" synset="starter-en-descend-v">
        <SenseRelation relType="antonym" target="starter-en-w-rise-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-devour-v">
      <Lemma writtenForm="devour" partOfSpeech="v"/>
      <Sense id="starter-en-w-devour-v-1" synset="starter-en-devour-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-dishonesty-n">
      <Lemma writtenForm="dishonesty" partOfSpeech="n"/>
      <Sense id="starter-en-w-dishonesty-n-1" synset="starter-en-dishonesty-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-doctor-n">
      <Lemma writtenForm="doctor" partOfSpeech="n"/>
      <Sense id="starter-en-w-doctor-n-1" synset="starter-en-doctor-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-dog-n">
      <Lemma writtenForm="dog" partOfSpeech="n"/>
      <Sense id="starter-en-w-dog-n-1" synset="starter-en-dog-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-domestic_dog-n">
      <Lemma writtenForm="domestic dog" partOfSpeech="n"/>
      <Sense id="starter-en-w-domestic_dog-n-1" synset="starter-en-dog-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-drawl-v">
      <Lemma writtenForm="drawl" partOfSpeech="v"/>
      <Sense id="starter-en-w-drawl-v-1" synset="starter-en-drawl-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-drink-v">
      <Lemma writtenForm="drink" partOfSpeech="v"/>
      <Sense id="starter-en-w-drink-v-1" synset="starter-en-drink-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-dry-a">
      <Lemma writtenForm="dry" partOfSpeech="a"/>
      <Sense id="starter-en-w-dry-a-1" synset="starter-en-dry-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-duck-n">
      <Lemma writtenForm="duck" partOfSpeech="n"/>
      <Sense id="starter-en-w-duck-n-1" synset="starter-en-duck-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-eagle-n">
      <Lemma writtenForm="eagle" partOfSpeech="n"/>
      <Sense id="starter-en-w-eagle-n-1" synset="starter-en-eagle-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-eat-v">
      <Lemma writtenForm="eat" partOfSpeech="v"/>
      <Sense id="starter-en-w-eat-v-1" synset="starter-en-eat-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-enemy-n">
      <Lemma writtenForm="enemy" partOfSpeech="n"/>
      <Sense id="starter-en-w-enemy-n-1" synset="starter-en-enemy-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-entity-n">
      <Lemma writtenForm="entity" partOfSpeech="n"/>
      <Sense id="starter-en-w-entity-n-1" synset="starter-en-entity-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-fast-a">
      <Lemma writtenForm="fast" partOfSpeech="a"/>
      <Sense id="starter-en-w-fast-a-1" synset="starter-en-fast-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-father-n">
      <Lemma writtenForm="father" partOfSpeech="n"/>
      <Sense id="starter-en-w-father-n-1" synset="starter-en-father-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-fear-n">
      <Lemma writtenForm="fear" partOfSpeech="n"/>
      <Sense id="starter-en-w-fear-n-1" synset="starter-en-fear-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-feeling-n">
      <Lemma writtenForm="feeling" partOfSpeech="n"/>
      <Sense id="starter-en-w-feeling-n-1" synset="starter-en-feeling-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-feline-n">
      <Lemma writtenForm="feline" partOfSpeech="n"/>
      <Sense id="starter-en-w-feline-n-1" synset="starter-en-feline-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-fish-n">
      <Lemma writtenForm="fish" partOfSpeech="n"/>
      <Sense id="starter-en-w-fish-n-1" synset="starter-en-fish-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-flower-n">
      <Lemma writtenForm="flower" partOfSpeech="n"/>
      <Sense id="starter-en-w-flower-n-1" synset="starter-en-flower-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-fly-v">
      <Lemma writtenForm="fly" partOfSpeech="v"/>
      <Sense id="starter-en-w-fly-v-1" synset="starter-en-fly-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-food-n">
      <Lemma writtenForm="food" partOfSpeech="n"/>
      <Sense id="starter-en-w-food-n-1" synset="starter-en-food-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-forget-v">
      <Lemma writtenForm="forget" partOfSpeech="v"/>
      <Sense id="starter-en-w-forget-v-1" synset="starter-en-forget-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-fox-n">
      <Lemma writtenForm="fox" partOfSpeech="n"/>
      <Sense id="starter-en-w-fox-n-1" synset="starter-en-fox-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-friend-n">
      <Lemma writtenForm="friend" partOfSpeech="n"/>
      <Sense id="starter-en-w-friend-n-1" synset="starter-en-friend-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-fruit-n">
      <Lemma writtenForm="fruit" partOfSpeech="n"/>
      <Sense id="starter-en-w-fruit-n-1" synset="starter-en-fruit-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-furniture-n">
      <Lemma writtenForm="furniture" partOfSpeech="n"/>
      <Sense id="starter-en-w-furniture-n-1" synset="starter-en-furniture-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-gently-r">
      <Lemma writtenForm="gently" partOfSpeech="r"/>
      <Sense id="starter-en-w-gently-r-1" synset="starter-en-gently-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-giggle-v">
      <Lemma writtenForm="giggle" partOfSpeech="v"/>
      <Sense id="starter-en-w-giggle-v-1" synset="starter-en-giggle-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-give_up-v">
      <Lemma writtenForm="give up" partOfSpeech="v"/>
      <Sense id="starter-en-w-give_up-v-1" synset="starter-en-give_up-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-glance-v">
      <Lemma writtenForm="glance" partOfSpeech="v"/>
      <Sense id="starter-en-w-glance-v-1" synset="starter-en-glance-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-go-v">
      <Lemma writtenForm="go" partOfSpeech="v"/>
      <Sense id="starter-en-w-go-v-1" synset="starter-en-move-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-go_down-v">
      <Lemma writtenForm="go down" partOfSpeech="v"/>
      <Sense id="starter-en-w-go_down-v-1" synset="starter-en-descend-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-good-a">
      <Lemma writtenForm="good" partOfSpeech="a"/>
      <Sense id="starter-en-w-good-a-1" synset="starter-en-good-a">
        <SenseRelation relType="antonym" target="starter-en-w-bad-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-goose-n">
      <Lemma writtenForm="goose" partOfSpeech="n"/>
      <Sense id="starter-en-w-goose-n-1" synset="starter-en-goose-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-grandfather-n">
      <Lemma writtenForm="grandfather" partOfSpeech="n"/>
      <Sense id="starter-en-w-grandfather-n-1" synset="starter-en-grandfather-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-grandmother-n">
      <Lemma writtenForm="grandmother" partOfSpeech="n"/>
      <Sense id="starter-en-w-grandmother-n-1" synset="starter-en-grandmother-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-greedily-r">
      <Lemma writtenForm="greedily" partOfSpeech="r"/>
      <Sense id="starter-en-w-greedily-r-1" synset="starter-en-greedily-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-hammer-n">
      <Lemma writtenForm="hammer" partOfSpeech="n"/>
      <Sense id="starter-en-w-hammer-n-1" synset="starter-en-hammer-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-happily-r">
      <Lemma writtenForm="happily" partOfSpeech="r"/>
      <Sense id="starter-en-w-happily-r-1" synset="starter-en-happily-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-happiness-n">
      <Lemma writtenForm="happiness" partOfSpeech="n"/>
      <Sense id="starter-en-w-happiness-n-1" synset="starter-en-happiness-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-happy-a">
      <Lemma writtenForm="happy" partOfSpeech="a"/>
      <Sense id="starter-en-w-happy-a-1" synset="starter-en-happy-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-hate-n">
      <Lemma writtenForm="hate" partOfSpeech="n"/>
      <Sense id="starter-en-w-hate-n-1" synset="starter-en-hate-n">
        <SenseRelation relType="antonym" target="starter-en-w-love-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-heat-v">
      <Lemma writtenForm="heat" partOfSpeech="v"/>
      <Sense id="starter-en-w-heat-v-1" synset="starter-en-heat-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-honesty-n">
      <Lemma writtenForm="honesty" partOfSpeech="n"/>
      <Sense id="starter-en-w-honesty-n-1" synset="starter-en-honesty-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-horse-n">
      <Lemma writtenForm="horse" partOfSpeech="n"/>
      <Sense id="starter-en-w-horse-n-1" synset="starter-en-horse-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-hot-a">
      <Lemma writtenForm="hot" partOfSpeech="a"/>
      <Sense id="starter-en-w-hot-a-1" synset="starter-en-hot-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-house-n">
      <Lemma writtenForm="house" partOfSpeech="n"/>
      <Sense id="starter-en-w-house-n-1" synset="starter-en-house-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-huge-a">
      <Lemma writtenForm="huge" partOfSpeech="a"/>
      <Sense id="starter-en-w-huge-a-1" synset="starter-en-huge-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-icy-a">
      <Lemma writtenForm="icy" partOfSpeech="a"/>
      <Sense id="starter-en-w-icy-a-1" synset="starter-en-icy-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-impossible-a">
      <Lemma writtenForm="impossible" partOfSpeech="a"/>
      <Sense id="starter-en-w-impossible-a-1" synset="starter-en-impossible-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-indistinctly-r">
      <Lemma writtenForm="indistinctly" partOfSpeech="r"/>
      <Sense id="starter-en-w-indistinctly-r-1" synset="starter-en-indistinctly-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-individual-n">
      <Lemma writtenForm="individual" partOfSpeech="n"/>
      <Sense id="starter-en-w-individual-n-1" synset="starter-en-person-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-insect-n">
      <Lemma writtenForm="insect" partOfSpeech="n"/>
      <Sense id="starter-en-w-insect-n-1" synset="starter-en-insect-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-kitten-n">
      <Lemma writtenForm="kitten" partOfSpeech="n"/>
      <Sense id="starter-en-w-kitten-n-1" synset="starter-en-kitten-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-knife-n">
      <Lemma writtenForm="knife" partOfSpeech="n"/>
      <Sense id="starter-en-w-knife-n-1" synset="starter-en-knife-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-laugh-v">
      <Lemma writtenForm="laugh" partOfSpeech="v"/>
      <Sense id="starter-en-w-laugh-v-1" synset="starter-en-laugh-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-library-n">
      <Lemma writtenForm="library" partOfSpeech="n"/>
      <Sense id="starter-en-w-library-n-1" synset="starter-en-library-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-lion-n">
      <Lemma writtenForm="lion" partOfSpeech="n"/>
      <Sense id="starter-en-w-lion-n-1" synset="starter-en-lion-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-little-a">
      <Lemma writtenForm="little" partOfSpeech="a"/>
      <Sense id="starter-en-w-little-a-1" synset="starter-en-small-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-look-v">
      <Lemma writtenForm="look" partOfSpeech="v"/>
      <Sense id="starter-en-w-look-v-1" synset="starter-en-look-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-loud-a">
      <Lemma writtenForm="loud" partOfSpeech="a"/>
      <Sense id="starter-en-w-loud-a-1" synset="starter-en-loud-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-loudly-r">
      <Lemma writtenForm="loudly" partOfSpeech="r"/>
      <Sense id="starter-en-w-loudly-r-1" synset="starter-en-loudly-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-love-n">
      <Lemma writtenForm="love" partOfSpeech="n"/>
      <Sense id="starter-en-w-love-n-1" synset="starter-en-love-n">
        <SenseRelation relType="antonym" target="starter-en-w-hate-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-mammal-n">
      <Lemma writtenForm="mammal" partOfSpeech="n"/>
      <Sense id="starter-en-w-mammal-n-1" synset="starter-en-mammal-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-man-n">
      <Lemma writtenForm="man" partOfSpeech="n"/>
      <Sense id="starter-en-w-man-n-1" synset="starter-en-man-n">
        <SenseRelation relType="antonym" target="starter-en-w-woman-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-march-v">
      <Lemma writtenForm="march" partOfSpeech="v"/>
      <Sense id="starter-en-w-march-v-1" synset="starter-en-march-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-mother-n">
      <Lemma writtenForm="mother" partOfSpeech="n"/>
      <Sense id="starter-en-w-mother-n-1" synset="starter-en-mother-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-move-v">
      <Lemma writtenForm="move" partOfSpeech="v"/>
      <Sense id="starter-en-w-move-v-1" synset="starter-en-move-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-mumble-v">
      <Lemma writtenForm="mumble" partOfSpeech="v"/>
      <Sense id="starter-en-w-mumble-v-1" synset="starter-en-mumble-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-nervously-r">
      <Lemma writtenForm="nervously" partOfSpeech="r"/>
      <Sense id="starter-en-w-nervously-r-1" synset="starter-en-nervously-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-never-r">
      <Lemma writtenForm="never" partOfSpeech="r"/>
      <Sense id="starter-en-w-never-r-1" synset="starter-en-never-r">
        <SenseRelation relType="antonym" target="starter-en-w-always-r-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-nibble-v">
      <Lemma writtenForm="nibble" partOfSpeech="v"/>
      <Sense id="starter-en-w-nibble-v-1" synset="starter-en-nibble-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-night-n">
      <Lemma writtenForm="night" partOfSpeech="n"/>
      <Sense id="starter-en-w-night-n-1" synset="starter-en-night-n">
        <SenseRelation relType="antonym" target="starter-en-w-day-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-oak-n">
      <Lemma writtenForm="oak" partOfSpeech="n"/>
      <Sense id="starter-en-w-oak-n-1" synset="starter-en-oak-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-object-n">
      <Lemma writtenForm="object" partOfSpeech="n"/>
      <Sense id="starter-en-w-object-n-1" synset="starter-en-object-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-old-a">
      <Lemma writtenForm="old" partOfSpeech="a"/>
      <Sense id="starter-en-w-old-a-1" synset="starter-en-old-a">
        <SenseRelation relType="antonym" target="starter-en-w-young-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-open-v">
      <Lemma writtenForm="open" partOfSpeech="v"/>
      <Sense id="starter-en-w-open-v-1" synset="starter-en-open-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-organism-n">
      <Lemma writtenForm="organism" partOfSpeech="n"/>
      <Sense id="starter-en-w-organism-n-1" synset="starter-en-organism-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-period-n">
      <Lemma writtenForm="period" partOfSpeech="n"/>
      <Sense id="starter-en-w-period-n-1" synset="starter-en-period-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-person-n">
      <Lemma writtenForm="person" partOfSpeech="n"/>
      <Sense id="starter-en-w-person-n-1" synset="starter-en-person-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-pine-n">
      <Lemma writtenForm="pine" partOfSpeech="n"/>
      <Sense id="starter-en-w-pine-n-1" synset="starter-en-pine-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-plant-n">
      <Lemma writtenForm="plant" partOfSpeech="n"/>
      <Sense id="starter-en-w-plant-n-1" synset="starter-en-plant-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-poodle-n">
      <Lemma writtenForm="poodle" partOfSpeech="n"/>
      <Sense id="starter-en-w-poodle-n-1" synset="starter-en-poodle-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-possible-a">
      <Lemma writtenForm="possible" partOfSpeech="a"/>
      <Sense id="starter-en-w-possible-a-1" synset="starter-en-possible-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-puppy-n">
      <Lemma writtenForm="puppy" partOfSpeech="n"/>
      <Sense id="starter-en-w-puppy-n-1" synset="starter-en-puppy-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-quality-n">
      <Lemma writtenForm="quality" partOfSpeech="n"/>
      <Sense id="starter-en-w-quality-n-1" synset="starter-en-quality-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-quickly-r">
      <Lemma writtenForm="quickly" partOfSpeech="r"/>
      <Sense id="starter-en-w-quickly-r-1" synset="starter-en-quickly-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-quiet-a">
      <Lemma writtenForm="quiet" partOfSpeech="a"/>
      <Sense id="starter-en-w-quiet-a-1" synset="starter-en-quiet-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-quietly-r">
      <Lemma writtenForm="quietly" partOfSpeech="r"/>
      <Sense id="starter-en-w-quietly-r-1" synset="starter-en-quietly-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-rabbit-n">
      <Lemma writtenForm="rabbit" partOfSpeech="n"/>
      <Sense id="starter-en-w-rabbit-n-1" synset="starter-en-rabbit-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-rapidly-r">
      <Lemma writtenForm="rapidly" partOfSpeech="r"/>
      <Sense id="starter-en-w-rapidly-r-1" synset="starter-en-quickly-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-relative-n">
      <Lemma writtenForm="relative" partOfSpeech="n"/>
      <Sense id="starter-en-w-relative-n-1" synset="starter-en-relative-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-remember-v">
      <Lemma writtenForm="remember" partOfSpeech="v"/>
      <Sense id="starter-en-w-remember-v-1" synset="starter-en-remember-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-rise-v">
      <Lemma writtenForm="rise" partOfSpeech="v"/>
      <Sense id="starter-en-w-rise-v-1" synset="starter-en-rise-v">
        <SenseRelation relType="antonym" target="starter-en-w-descend-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-river-n">
      <Lemma writtenForm="river" partOfSpeech="n"/>
      <Sense id="starter-en-w-river-n-1" synset="starter-en-river-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-run-v">
      <Lemma writtenForm="run" partOfSpeech="v"/>
      <Sense id="starter-en-w-run-v-1" synset="starter-en-run-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-sadly-r">
      <Lemma writtenForm="sadly" partOfSpeech="r"/>
      <Sense id="starter-en-w-sadly-r-1" synset="starter-en-sadly-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-sadness-n">
      <Lemma writtenForm="sadness" partOfSpeech="n"/>
      <Sense id="starter-en-w-sadness-n-1" synset="starter-en-sadness-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-salmon-n">
      <Lemma writtenForm="salmon" partOfSpeech="n"/>
      <Sense id="starter-en-w-salmon-n-1" synset="starter-en-salmon-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-scorching-a">
      <Lemma writtenForm="scorching" partOfSpeech="a"/>
      <Sense id="starter-en-w-scorching-a-1" synset="starter-en-scorching-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-scribble-v">
      <Lemma writtenForm="scribble" partOfSpeech="v"/>
      <Sense id="starter-en-w-scribble-v-1" synset="starter-en-scribble-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-sell-v">
      <Lemma writtenForm="sell" partOfSpeech="v"/>
      <Sense id="starter-en-w-sell-v-1" synset="starter-en-sell-v">
        <SenseRelation relType="antonym" target="starter-en-w-buy-v-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-shark-n">
      <Lemma writtenForm="shark" partOfSpeech="n"/>
      <Sense id="starter-en-w-shark-n-1" synset="starter-en-shark-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-shout-v">
      <Lemma writtenForm="shout" partOfSpeech="v"/>
      <Sense id="starter-en-w-shout-v-1" synset="starter-en-shout-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-sip-v">
      <Lemma writtenForm="sip" partOfSpeech="v"/>
      <Sense id="starter-en-w-sip-v-1" synset="starter-en-sip-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-sleep-v">
      <Lemma writtenForm="sleep" partOfSpeech="v"/>
      <Sense id="starter-en-w-sleep-v-1" synset="starter-en-sleep-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-slow-a">
      <Lemma writtenForm="slow" partOfSpeech="a"/>
      <Sense id="starter-en-w-slow-a-1" synset="starter-en-slow-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-slowly-r">
      <Lemma writtenForm="slowly" partOfSpeech="r"/>
      <Sense id="starter-en-w-slowly-r-1" synset="starter-en-slowly-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-small-a">
      <Lemma writtenForm="small" partOfSpeech="a"/>
      <Sense id="starter-en-w-small-a-1" synset="starter-en-small-a">
        <SenseRelation relType="antonym" target="starter-en-w-big-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-sparrow-n">
      <Lemma writtenForm="sparrow" partOfSpeech="n"/>
      <Sense id="starter-en-w-sparrow-n-1" synset="starter-en-sparrow-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-speak-v">
      <Lemma writtenForm="speak" partOfSpeech="v"/>
      <Sense id="starter-en-w-speak-v-1" synset="starter-en-speak-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-sprint-v">
      <Lemma writtenForm="sprint" partOfSpeech="v"/>
      <Sense id="starter-en-w-sprint-v-1" synset="starter-en-sprint-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-stare-v">
      <Lemma writtenForm="stare" partOfSpeech="v"/>
      <Sense id="starter-en-w-stare-v-1" synset="starter-en-stare-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-steadily-r">
      <Lemma writtenForm="steadily" partOfSpeech="r"/>
      <Sense id="starter-en-w-steadily-r-1" synset="starter-en-steadily-r"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-stroke-v">
      <Lemma writtenForm="stroke" partOfSpeech="v"/>
      <Sense id="starter-en-w-stroke-v-1" synset="starter-en-stroke-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-stroll-v">
      <Lemma writtenForm="stroll" partOfSpeech="v"/>
      <Sense id="starter-en-w-stroll-v-1" synset="starter-en-stroll-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-strong-a">
      <Lemma writtenForm="strong" partOfSpeech="a"/>
      <Sense id="starter-en-w-strong-a-1" synset="starter-en-strong-a">
        <SenseRelation relType="antonym" target="starter-en-w-weak-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-substance-n">
      <Lemma writtenForm="substance" partOfSpeech="n"/>
      <Sense id="starter-en-w-substance-n-1" synset="starter-en-substance-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-surgeon-n">
      <Lemma writtenForm="surgeon" partOfSpeech="n"/>
      <Sense id="starter-en-w-surgeon-n-1" synset="starter-en-surgeon-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-swim-v">
      <Lemma writtenForm="swim" partOfSpeech="v"/>
      <Sense id="starter-en-w-swim-v-1" synset="starter-en-swim-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-table-n">
      <Lemma writtenForm="table" partOfSpeech="n"/>
      <Sense id="starter-en-w-table-n-1" synset="starter-en-table-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-talk-v">
      <Lemma writtenForm="talk" partOfSpeech="v"/>
      <Sense id="starter-en-w-talk-v-1" synset="starter-en-speak-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-taxi-n">
      <Lemma writtenForm="taxi" partOfSpeech="n"/>
      <Sense id="starter-en-w-taxi-n-1" synset="starter-en-taxi-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-tea-n">
      <Lemma writtenForm="tea" partOfSpeech="n"/>
      <Sense id="starter-en-w-tea-n-1" synset="starter-en-tea-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-teacher-n">
      <Lemma writtenForm="teacher" partOfSpeech="n"/>
      <Sense id="starter-en-w-teacher-n-1" synset="starter-en-teacher-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-terrier-n">
      <Lemma writtenForm="terrier" partOfSpeech="n"/>
      <Sense id="starter-en-w-terrier-n-1" synset="starter-en-terrier-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-tiger-n">
      <Lemma writtenForm="tiger" partOfSpeech="n"/>
      <Sense id="starter-en-w-tiger-n-1" synset="starter-en-tiger-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-tiny-a">
      <Lemma writtenForm="tiny" partOfSpeech="a"/>
      <Sense id="starter-en-w-tiny-a-1" synset="starter-en-tiny-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-tiptoe-v">
      <Lemma writtenForm="tiptoe" partOfSpeech="v"/>
      <Sense id="starter-en-w-tiptoe-v-1" synset="starter-en-tiptoe-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-tool-n">
      <Lemma writtenForm="tool" partOfSpeech="n"/>
      <Sense id="starter-en-w-tool-n-1" synset="starter-en-tool-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-toolbox-n">
      <Lemma writtenForm="toolbox" partOfSpeech="n"/>
      <Sense id="starter-en-w-toolbox-n-1" synset="starter-en-toolbox-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-touch-v">
      <Lemma writtenForm="touch" partOfSpeech="v"/>
      <Sense id="starter-en-w-touch-v-1" synset="starter-en-touch-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-tree-n">
      <Lemma writtenForm="tree" partOfSpeech="n"/>
      <Sense id="starter-en-w-tree-n-1" synset="starter-en-tree-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-ugly-a">
      <Lemma writtenForm="ugly" partOfSpeech="a"/>
      <Sense id="starter-en-w-ugly-a-1" synset="starter-en-ugly-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-unhappy-a">
      <Lemma writtenForm="unhappy" partOfSpeech="a"/>
      <Sense id="starter-en-w-unhappy-a-1" synset="starter-en-unhappy-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-vehicle-n">
      <Lemma writtenForm="vehicle" partOfSpeech="n"/>
      <Sense id="starter-en-w-vehicle-n-1" synset="starter-en-vehicle-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-walk-v">
      <Lemma writtenForm="walk" partOfSpeech="v"/>
      <Sense id="starter-en-w-walk-v-1" synset="starter-en-walk-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-water-n">
      <Lemma writtenForm="water" partOfSpeech="n"/>
      <Sense id="starter-en-w-water-n-1" synset="starter-en-water-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-weak-a">
      <Lemma writtenForm="weak" partOfSpeech="a"/>
      <Sense id="starter-en-w-weak-a-1" synset="starter-en-weak-a">
        <SenseRelation relType="antonym" target="starter-en-w-strong-a-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-wet-a">
      <Lemma writtenForm="wet" partOfSpeech="a"/>
      <Sense id="starter-en-w-wet-a-1" synset="starter-en-wet-a"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-whisper-v">
      <Lemma writtenForm="whisper" partOfSpeech="v"/>
      <Sense id="starter-en-w-whisper-v-1" synset="starter-en-whisper-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-wolf-n">
      <Lemma writtenForm="wolf" partOfSpeech="n"/>
      <Sense id="starter-en-w-wolf-n-1" synset="starter-en-wolf-n"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-woman-n">
      <Lemma writtenForm="woman" partOfSpeech="n"/>
      <Sense id="starter-en-w-woman-n-1" synset="starter-en-woman-n">
        <SenseRelation relType="antonym" target="starter-en-w-man-n-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-write-v">
      <Lemma writtenForm="write" partOfSpeech="v"/>
      <Sense id="starter-en-w-write-v-1" synset="starter-en-write-v"/>
    </LexicalEntry>
    <LexicalEntry id="starter-en-w-young-a">
      <Lemma writtenForm="young" partOfSpeech="a"/>
      <Sense id="starter-en-w-young-a-1" synset="starter-en-young-a">
        <SenseRelation relType="antonym" target="starter-en-w-old-a-1"/>
      </Sense>
    </LexicalEntry>
    <Synset id="starter-en-entity-n" ili="i35545" partOfSpeech="n" members="starter-en-w-entity-n-1" lexfile="noun.Tops">
      <Definition>anything that exists or can be thought of</Definition>
      <SynsetRelation relType="hyponym" target="starter-en-object-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-abstraction-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-substance-n"/>
    </Synset>
    <Synset id="starter-en-object-n" ili="i35549" partOfSpeech="n" members="starter-en-w-object-n-1" lexfile="noun.Tops">
      <Definition>a solid entity that can be seen and touched</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-entity-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-organism-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-artifact-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-bank-2-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-river-n"/>
    </Synset>
    <Synset id="starter-en-abstraction-n" ili="i35547" partOfSpeech="n" members="starter-en-w-abstraction-n-1" lexfile="noun.Tops">
      <Definition>an entity that has no body and is grasped only by the mind</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-entity-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-feeling-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-fear-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-quality-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-period-n"/>
    </Synset>
    <Synset id="starter-en-substance-n" ili="i35567" partOfSpeech="n" members="starter-en-w-substance-n-1" lexfile="noun.Tops">
      <Definition>the matter that things are made of</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-entity-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-food-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-water-n"/>
    </Synset>
    <Synset id="starter-en-organism-n" ili="i35553" partOfSpeech="n" members="starter-en-w-organism-n-1 starter-en-w-being-n-1" lexfile="noun.Tops">
      <Definition>a living thing that grows and reproduces</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-object-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-animal-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-plant-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-person-n"/>
    </Synset>
    <Synset id="starter-en-animal-n" ili="i35563" partOfSpeech="n" members="starter-en-w-animal-n-1 starter-en-w-creature-n-1" lexfile="noun.Tops">
      <Definition>an organism that feeds, senses and moves about by itself</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-organism-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-mammal-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-poodle-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-kitten-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-tiger-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-bird-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-sparrow-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-fish-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-salmon-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-insect-n"/>
      <Example>every animal needs water</Example>
    </Synset>
    <Synset id="starter-en-mammal-n" ili="i45139" partOfSpeech="n" members="starter-en-w-mammal-n-1" lexfile="noun.animal">
      <Definition>an animal with hair that feeds its young on milk</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-animal-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-canine-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-wolf-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-feline-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-horse-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-cow-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-rabbit-n"/>
    </Synset>
    <Synset id="starter-en-canine-n" ili="i46356" partOfSpeech="n" members="starter-en-w-canine-n-1" lexfile="noun.animal">
      <Definition>a meat-eating mammal with a long muzzle and a keen nose</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-mammal-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-dog-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-fox-n"/>
    </Synset>
    <Synset id="starter-en-dog-n" ili="i46360" partOfSpeech="n" members="starter-en-w-dog-n-1 starter-en-w-domestic_dog-n-1" lexfile="noun.animal">
      <Definition>a tame canine kept for company, guarding or herding</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-canine-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-puppy-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-terrier-n"/>
      <Example>the dog barked at the gate</Example>
    </Synset>
    <Synset id="starter-en-puppy-n" ili="i42298" partOfSpeech="n" members="starter-en-w-puppy-n-1" lexfile="noun.animal">
      <Definition>a dog in its first months of life</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-dog-n"/>
      <Example>the puppy chewed my shoe</Example>
    </Synset>
    <Synset id="starter-en-poodle-n" ili="i46543" partOfSpeech="n" members="starter-en-w-poodle-n-1" lexfile="noun.animal">
      <Definition>a clever dog with a thick curly coat</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-animal-n"/>
    </Synset>
    <Synset id="starter-en-terrier-n" ili="i46413" partOfSpeech="n" members="starter-en-w-terrier-n-1" lexfile="noun.animal">
      <Definition>a small lively dog bred to dig out burrowing prey</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-dog-n"/>
    </Synset>
    <Synset id="starter-en-wolf-n" ili="i46549" partOfSpeech="n" members="starter-en-w-wolf-n-1" lexfile="noun.animal">
      <Definition>a large wild canine that hunts in packs</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-mammal-n"/>
    </Synset>
    <Synset id="starter-en-fox-n" ili="i46575" partOfSpeech="n" members="starter-en-w-fox-n-1" lexfile="noun.animal">
      <Definition>a small wild canine with a bushy tail</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-canine-n"/>
    </Synset>
    <Synset id="starter-en-feline-n" ili="i46591" partOfSpeech="n" members="starter-en-w-feline-n-1" lexfile="noun.animal">
      <Definition>a supple hunting mammal that can draw in its claws</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-mammal-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-cat-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-lion-n"/>
    </Synset>
    <Synset id="starter-en-cat-n" ili="i46593" partOfSpeech="n" members="starter-en-w-cat-n-1" lexfile="noun.animal">
      <Definition>a small tame feline that purrs and catches mice</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-feline-n"/>
      <Example>the cat slept by the stove</Example>
    </Synset>
    <Synset id="starter-en-kitten-n" ili="i46602" partOfSpeech="n" members="starter-en-w-kitten-n-1" lexfile="noun.animal">
      <Definition>a cat that is still very young</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-animal-n"/>
    </Synset>
    <Synset id="starter-en-lion-n" ili="i46642" partOfSpeech="n" members="starter-en-w-lion-n-1" lexfile="noun.animal">
      <Definition>a big tawny feline of Africa whose male has a mane</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-feline-n"/>
    </Synset>
    <Synset id="starter-en-tiger-n" ili="i46645" partOfSpeech="n" members="starter-en-w-tiger-n-1" lexfile="noun.animal">
      <Definition>a big striped feline of Asian forests</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-animal-n"/>
    </Synset>
    <Synset id="starter-en-horse-n" ili="i48054" partOfSpeech="n" members="starter-en-w-horse-n-1" lexfile="noun.animal">
      <Definition>a large hoofed mammal that people ride</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-mammal-n"/>
    </Synset>
    <Synset id="starter-en-cow-n" ili="i48238" partOfSpeech="n" members="starter-en-w-cow-n-1" lexfile="noun.animal">
      <Definition>a large horned female mammal farmed for milk</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-mammal-n"/>
    </Synset>
    <Synset id="starter-en-rabbit-n" ili="i47766" partOfSpeech="n" members="starter-en-w-rabbit-n-1" lexfile="noun.animal">
      <Definition>a burrowing mammal with long ears</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-mammal-n"/>
    </Synset>
    <Synset id="starter-en-bird-n" ili="i43203" partOfSpeech="n" members="starter-en-w-bird-n-1" lexfile="noun.animal">
      <Definition>an animal with feathers, wings and a beak</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-animal-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-eagle-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-duck-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-goose-n"/>
      <Example>a bird sang on the roof</Example>
    </Synset>
    <Synset id="starter-en-sparrow-n" ili="i43345" partOfSpeech="n" members="starter-en-w-sparrow-n-1" lexfile="noun.animal">
      <Definition>a small brown bird common in towns</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-animal-n"/>
    </Synset>
    <Synset id="starter-en-eagle-n" ili="i43785" partOfSpeech="n" members="starter-en-w-eagle-n-1" lexfile="noun.animal">
      <Definition>a large hunting bird with a hooked beak</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-bird-n"/>
    </Synset>
    <Synset id="starter-en-duck-n" ili="i45045" partOfSpeech="n" members="starter-en-w-duck-n-1" lexfile="noun.animal">
      <Definition>a swimming bird with webbed feet and a flat bill</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-bird-n"/>
    </Synset>
    <Synset id="starter-en-goose-n" ili="i45102" partOfSpeech="n" members="starter-en-w-goose-n-1" lexfile="noun.animal">
      <Definition>a long-necked swimming bird that honks</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-bird-n"/>
    </Synset>
    <Synset id="starter-en-fish-n" ili="i48880" partOfSpeech="n" members="starter-en-w-fish-n-1" lexfile="noun.animal">
      <Definition>an animal with fins and gills that lives in water</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-animal-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-shark-n"/>
    </Synset>
    <Synset id="starter-en-salmon-n" ili="i49007" partOfSpeech="n" members="starter-en-w-salmon-n-1" lexfile="noun.animal">
      <Definition>a pink-fleshed fish that swims up rivers to breed</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-animal-n"/>
    </Synset>
    <Synset id="starter-en-shark-n" ili="i43092" partOfSpeech="n" members="starter-en-w-shark-n-1" lexfile="noun.animal">
      <Definition>a hunting sea fish with rows of sharp teeth</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-fish-n"/>
    </Synset>
    <Synset id="starter-en-insect-n" ili="i46823" partOfSpeech="n" members="starter-en-w-insect-n-1" lexfile="noun.animal">
      <Definition>a tiny animal with six legs</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-animal-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-bee-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-butterfly-n"/>
    </Synset>
    <Synset id="starter-en-bee-n" ili="i47086" partOfSpeech="n" members="starter-en-w-bee-n-1" lexfile="noun.animal">
      <Definition>a stinging insect that gathers nectar</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-insect-n"/>
    </Synset>
    <Synset id="starter-en-butterfly-n" ili="i47485" partOfSpeech="n" members="starter-en-w-butterfly-n-1" lexfile="noun.animal">
      <Definition>an insect with broad colourful wings</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-insect-n"/>
    </Synset>
    <Synset id="starter-en-plant-n" ili="i35564" partOfSpeech="n" members="starter-en-w-plant-n-1" lexfile="noun.Tops">
      <Definition>an organism with roots and leaves that lives on sunlight</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-organism-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-tree-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-oak-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-flower-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-daisy-n"/>
    </Synset>
    <Synset id="starter-en-tree-n" ili="i105570" partOfSpeech="n" members="starter-en-w-tree-n-1" lexfile="noun.plant">
      <Definition>a tall plant with a trunk and branches</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-plant-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-pine-n"/>
      <Example>we sat under a tree</Example>
    </Synset>
    <Synset id="starter-en-oak-n" ili="i101533" partOfSpeech="n" members="starter-en-w-oak-n-1" lexfile="noun.plant">
      <Definition>a broad hardwood tree that bears acorns</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-plant-n"/>
    </Synset>
    <Synset id="starter-en-pine-n" ili="i98384" partOfSpeech="n" members="starter-en-w-pine-n-1" lexfile="noun.plant">
      <Definition>an evergreen tree with needles and cones</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-tree-n"/>
    </Synset>
    <Synset id="starter-en-flower-n" ili="i98675" partOfSpeech="n" members="starter-en-w-flower-n-1" lexfile="noun.plant">
      <Definition>a plant grown for its showy petals</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-plant-n"/>
    </Synset>
    <Synset id="starter-en-daisy-n" ili="i99974" partOfSpeech="n" members="starter-en-w-daisy-n-1" lexfile="noun.plant">
      <Definition>a flower with white petals around a yellow centre</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-plant-n"/>
    </Synset>
    <Synset id="starter-en-person-n" ili="i35562" partOfSpeech="n" members="starter-en-w-person-n-1 starter-en-w-individual-n-1" lexfile="noun.Tops">
      <Definition>a single human being</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-organism-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-adult-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-child-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-relative-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-grandfather-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-friend-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-enemy-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-teacher-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-doctor-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-surgeon-n"/>
    </Synset>
    <Synset id="starter-en-adult-n" ili="i87152" partOfSpeech="n" members="starter-en-w-adult-n-1" lexfile="noun.person">
      <Definition>a person who has finished growing up</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-person-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-man-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-woman-n"/>
    </Synset>
    <Synset id="starter-en-man-n" ili="i91182" partOfSpeech="n" members="starter-en-w-man-n-1" lexfile="noun.person">
      <Definition>an adult who is male</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-adult-n"/>
    </Synset>
    <Synset id="starter-en-woman-n" ili="i94168" partOfSpeech="n" members="starter-en-w-woman-n-1" lexfile="noun.person">
      <Definition>an adult who is female</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-adult-n"/>
    </Synset>
    <Synset id="starter-en-child-n" ili="i88964" partOfSpeech="n" members="starter-en-w-child-n-1" lexfile="noun.person">
      <Definition>a person who is not yet an adult</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-person-n"/>
      <Example>the child is learning to read</Example>
    </Synset>
    <Synset id="starter-en-relative-n" ili="i90856" partOfSpeech="n" members="starter-en-w-relative-n-1" lexfile="noun.person">
      <Definition>a person who belongs to the same family</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-person-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-mother-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-father-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-grandmother-n"/>
    </Synset>
    <Synset id="starter-en-mother-n" ili="i91462" partOfSpeech="n" members="starter-en-w-mother-n-1" lexfile="noun.person">
      <Definition>a woman who has borne or raised a child</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-relative-n"/>
    </Synset>
    <Synset id="starter-en-father-n" ili="i89901" partOfSpeech="n" members="starter-en-w-father-n-1" lexfile="noun.person">
      <Definition>a man who has begotten or raised a child</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-relative-n"/>
    </Synset>
    <Synset id="starter-en-grandmother-n" ili="i90289" partOfSpeech="n" members="starter-en-w-grandmother-n-1" lexfile="noun.person">
      <Definition>the mother of one of your parents</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-relative-n"/>
    </Synset>
    <Synset id="starter-en-grandfather-n" ili="i90287" partOfSpeech="n" members="starter-en-w-grandfather-n-1" lexfile="noun.person">
      <Definition>the father of one of your parents</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-person-n"/>
    </Synset>
    <Synset id="starter-en-friend-n" ili="i90098" partOfSpeech="n" members="starter-en-w-friend-n-1" lexfile="noun.person">
      <Definition>someone whom you like and trust</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-person-n"/>
    </Synset>
    <Synset id="starter-en-enemy-n" ili="i90012" partOfSpeech="n" members="starter-en-w-enemy-n-1" lexfile="noun.person">
      <Definition>someone who wishes you harm</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-person-n"/>
    </Synset>
    <Synset id="starter-en-teacher-n" ili="i93557" partOfSpeech="n" members="starter-en-w-teacher-n-1" lexfile="noun.person">
      <Definition>someone who gives lessons for a living</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-person-n"/>
    </Synset>
    <Synset id="starter-en-doctor-n" ili="i89560" partOfSpeech="n" members="starter-en-w-doctor-n-1" lexfile="noun.person">
      <Definition>someone who is trained to treat the sick</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-person-n"/>
    </Synset>
    <Synset id="starter-en-surgeon-n" ili="i93458" partOfSpeech="n" members="starter-en-w-surgeon-n-1" lexfile="noun.person">
      <Definition>a doctor who performs operations</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-person-n"/>
    </Synset>
    <Synset id="starter-en-artifact-n" ili="i35572" partOfSpeech="n" members="starter-en-w-artifact-n-1" lexfile="noun.Tops">
      <Definition>an object made by people</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-object-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-vehicle-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-canoe-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-tool-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-knife-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-container-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-furniture-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-building-n"/>
    </Synset>
    <Synset id="starter-en-vehicle-n" ili="i60795" partOfSpeech="n" members="starter-en-w-vehicle-n-1" lexfile="noun.artifact">
      <Definition>an artifact that carries people or goods from place to place</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-artifact-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-car-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-taxi-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-bicycle-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-boat-n"/>
    </Synset>
    <Synset id="starter-en-car-n" ili="i51496" partOfSpeech="n" members="starter-en-w-car-n-1" lexfile="noun.artifact">
      <Definition>a road vehicle with four wheels and an engine</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-vehicle-n"/>
      <Example>she parked the car outside</Example>
    </Synset>
    <Synset id="starter-en-taxi-n" ili="i51329" partOfSpeech="n" members="starter-en-w-taxi-n-1" lexfile="noun.artifact">
      <Definition>a car whose driver takes passengers for a fare</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-vehicle-n"/>
    </Synset>
    <Synset id="starter-en-bicycle-n" ili="i50735" partOfSpeech="n" members="starter-en-w-bicycle-n-1" lexfile="noun.artifact">
      <Definition>a vehicle with two wheels and pedals</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-vehicle-n"/>
    </Synset>
    <Synset id="starter-en-boat-n" ili="i50885" partOfSpeech="n" members="starter-en-w-boat-n-1" lexfile="noun.artifact">
      <Definition>a small vehicle that travels on water</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-vehicle-n"/>
    </Synset>
    <Synset id="starter-en-canoe-n" ili="i51453" partOfSpeech="n" members="starter-en-w-canoe-n-1" lexfile="noun.artifact">
      <Definition>a light narrow boat moved with a paddle</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-artifact-n"/>
    </Synset>
    <Synset id="starter-en-tool-n" ili="i60365" partOfSpeech="n" members="starter-en-w-tool-n-1" lexfile="noun.artifact">
      <Definition>an artifact held in the hand to do a job</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-artifact-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-hammer-n"/>
    </Synset>
    <Synset id="starter-en-hammer-n" ili="i54582" partOfSpeech="n" members="starter-en-w-hammer-n-1" lexfile="noun.artifact">
      <Definition>a tool with a heavy head for driving nails</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-tool-n"/>
    </Synset>
    <Synset id="starter-en-knife-n" ili="i55422" partOfSpeech="n" members="starter-en-w-knife-n-1" lexfile="noun.artifact">
      <Definition>a tool with a handle and a sharp blade</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-artifact-n"/>
    </Synset>
    <Synset id="starter-en-container-n" ili="i52294" partOfSpeech="n" members="starter-en-w-container-n-1" lexfile="noun.artifact">
      <Definition>an artifact made to hold things</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-artifact-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-box-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-toolbox-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-bottle-n"/>
    </Synset>
    <Synset id="starter-en-box-n" ili="i51036" partOfSpeech="n" members="starter-en-w-box-n-1" lexfile="noun.artifact">
      <Definition>a stiff container with flat sides</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-container-n"/>
    </Synset>
    <Synset id="starter-en-toolbox-n" ili="i60367" partOfSpeech="n" members="starter-en-w-toolbox-n-1" lexfile="noun.artifact">
      <Definition>a box in which tools are kept</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-container-n"/>
    </Synset>
    <Synset id="starter-en-bottle-n" ili="i50995" partOfSpeech="n" members="starter-en-w-bottle-n-1" lexfile="noun.artifact">
      <Definition>a container for liquids with a narrow neck</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-container-n"/>
    </Synset>
    <Synset id="starter-en-furniture-n" ili="i54111" partOfSpeech="n" members="starter-en-w-furniture-n-1" lexfile="noun.artifact">
      <Definition>the large movable artifacts that make a room fit to live in</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-artifact-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-chair-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-armchair-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-table-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-bed-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-bench-n"/>
    </Synset>
    <Synset id="starter-en-chair-n" ili="i51746" partOfSpeech="n" members="starter-en-w-chair-n-1" lexfile="noun.artifact">
      <Definition>a piece of furniture with a back, for one person to sit on</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-furniture-n"/>
    </Synset>
    <Synset id="starter-en-armchair-n" ili="i50150" partOfSpeech="n" members="starter-en-w-armchair-n-1" lexfile="noun.artifact">
      <Definition>a padded chair with rests for the arms</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-furniture-n"/>
    </Synset>
    <Synset id="starter-en-table-n" ili="i59922" partOfSpeech="n" members="starter-en-w-table-n-1" lexfile="noun.artifact">
      <Definition>a piece of furniture with a flat top on legs</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-furniture-n"/>
    </Synset>
    <Synset id="starter-en-bed-n" ili="i50635" partOfSpeech="n" members="starter-en-w-bed-n-1" lexfile="noun.artifact">
      <Definition>a piece of furniture to sleep on</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-furniture-n"/>
    </Synset>
    <Synset id="starter-en-building-n" ili="i51221" partOfSpeech="n" members="starter-en-w-building-n-1" lexfile="noun.artifact">
      <Definition>a fixed artifact with walls and a roof</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-artifact-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-house-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-cottage-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-library-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-bank-n"/>
    </Synset>
    <Synset id="starter-en-house-n" ili="i54960" partOfSpeech="n" members="starter-en-w-house-n-1" lexfile="noun.artifact">
      <Definition>a building in which a family lives</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-building-n"/>
      <Example>their house has a red door</Example>
    </Synset>
    <Synset id="starter-en-cottage-n" ili="i51254" partOfSpeech="n" members="starter-en-w-cottage-n-1" lexfile="noun.artifact">
      <Definition>a small house in the country</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-building-n"/>
    </Synset>
    <Synset id="starter-en-library-n" ili="i55652" partOfSpeech="n" members="starter-en-w-library-n-1" lexfile="noun.artifact">
      <Definition>a building where books are kept for readers</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-building-n"/>
    </Synset>
    <Synset id="starter-en-bank-n" ili="i50441" partOfSpeech="n" members="starter-en-w-bank-n-1" lexfile="noun.artifact">
      <Definition>a building where people deposit and borrow money</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-building-n"/>
      <Example>the bank opens at nine</Example>
    </Synset>
    <Synset id="starter-en-bank-2-n" ili="i85041" partOfSpeech="n" members="starter-en-w-bank-n-2" lexfile="noun.object">
      <Definition>the raised ground along the edge of a river</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-object-n"/>
      <Example>we fished from the bank</Example>
    </Synset>
    <Synset id="starter-en-bench-n" ili="i50698" partOfSpeech="n" members="starter-en-w-bench-n-1" lexfile="noun.artifact">
      <Definition>a long hard seat for several people</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-furniture-n"/>
    </Synset>
    <Synset id="starter-en-river-n" ili="i86078" partOfSpeech="n" members="starter-en-w-river-n-1" lexfile="noun.object">
      <Definition>a wide natural flow of water towards the sea</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-object-n"/>
    </Synset>
    <Synset id="starter-en-food-n" ili="i35570" partOfSpeech="n" members="starter-en-w-food-n-1" lexfile="noun.Tops">
      <Definition>a substance eaten or drunk to stay alive</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-substance-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-bread-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-cheese-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-fruit-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-banana-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-beverage-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-tea-n"/>
    </Synset>
    <Synset id="starter-en-bread-n" ili="i77313" partOfSpeech="n" members="starter-en-w-bread-n-1" lexfile="noun.food">
      <Definition>a food baked from flour and water</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-food-n"/>
    </Synset>
    <Synset id="starter-en-cheese-n" ili="i78427" partOfSpeech="n" members="starter-en-w-cheese-n-1" lexfile="noun.food">
      <Definition>a solid food made from curdled milk</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-food-n"/>
    </Synset>
    <Synset id="starter-en-fruit-n" ili="i77500" partOfSpeech="n" members="starter-en-w-fruit-n-1" lexfile="noun.food">
      <Definition>a sweet juicy food that grows on a plant and holds its seeds</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-food-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-apple-n"/>
    </Synset>
    <Synset id="starter-en-apple-n" ili="i77708" partOfSpeech="n" members="starter-en-w-apple-n-1" lexfile="noun.food">
      <Definition>a crisp round fruit with red or green skin</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-fruit-n"/>
    </Synset>
    <Synset id="starter-en-banana-n" ili="i77804" partOfSpeech="n" members="starter-en-w-banana-n-1" lexfile="noun.food">
      <Definition>a long curved fruit with a yellow peel</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-food-n"/>
    </Synset>
    <Synset id="starter-en-beverage-n" ili="i78658" partOfSpeech="n" members="starter-en-w-beverage-n-1" lexfile="noun.food">
      <Definition>a liquid prepared for drinking</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-food-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-coffee-n"/>
    </Synset>
    <Synset id="starter-en-coffee-n" ili="i78981" partOfSpeech="n" members="starter-en-w-coffee-n-1" lexfile="noun.food">
      <Definition>a dark bitter beverage brewed from roasted beans</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-beverage-n"/>
    </Synset>
    <Synset id="starter-en-tea-n" ili="i79004" partOfSpeech="n" members="starter-en-w-tea-n-1" lexfile="noun.food">
      <Definition>a beverage made by soaking dried leaves in hot water</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-food-n"/>
    </Synset>
    <Synset id="starter-en-water-n" ili="i115069" partOfSpeech="n" members="starter-en-w-water-n-1" lexfile="noun.substance">
      <Definition>the clear substance that falls as rain</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-substance-n"/>
    </Synset>
    <Synset id="starter-en-feeling-n" ili="i35579" partOfSpeech="n" members="starter-en-w-feeling-n-1" lexfile="noun.Tops">
      <Definition>a state of mind that is felt and not reasoned</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-abstraction-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-happiness-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-sadness-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-love-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-hate-n"/>
    </Synset>
    <Synset id="starter-en-happiness-n" ili="i76307" partOfSpeech="n" members="starter-en-w-happiness-n-1" lexfile="noun.feeling">
      <Definition>the feeling of being happy with life</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-feeling-n"/>
    </Synset>
    <Synset id="starter-en-sadness-n" ili="i76337" partOfSpeech="n" members="starter-en-w-sadness-n-1" lexfile="noun.feeling">
      <Definition>the feeling that comes with loss or disappointment</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-feeling-n"/>
    </Synset>
    <Synset id="starter-en-love-n" ili="i76395" partOfSpeech="n" members="starter-en-w-love-n-1" lexfile="noun.feeling">
      <Definition>a deep feeling of fondness</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-feeling-n"/>
    </Synset>
    <Synset id="starter-en-hate-n" ili="i76414" partOfSpeech="n" members="starter-en-w-hate-n-1" lexfile="noun.feeling">
      <Definition>a deep feeling of dislike</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-feeling-n"/>
    </Synset>
    <Synset id="starter-en-fear-n" ili="i76269" partOfSpeech="n" members="starter-en-w-fear-n-1" lexfile="noun.feeling">
      <Definition>the feeling that danger is near</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-abstraction-n"/>
    </Synset>
    <Synset id="starter-en-quality-n" ili="i61871" partOfSpeech="n" members="starter-en-w-quality-n-1" lexfile="noun.attribute">
      <Definition>a trait that someone or something has</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-abstraction-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-honesty-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-dishonesty-n"/>
    </Synset>
    <Synset id="starter-en-honesty-n" ili="i62584" partOfSpeech="n" members="starter-en-w-honesty-n-1" lexfile="noun.attribute">
      <Definition>the quality of telling the truth and not cheating</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-quality-n"/>
    </Synset>
    <Synset id="starter-en-dishonesty-n" ili="i62600" partOfSpeech="n" members="starter-en-w-dishonesty-n-1" lexfile="noun.attribute">
      <Definition>a lack of honesty</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-quality-n"/>
    </Synset>
    <Synset id="starter-en-period-n" ili="i116632" partOfSpeech="n" members="starter-en-w-period-n-1" lexfile="noun.time">
      <Definition>a stretch of time</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-abstraction-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-day-n"/>
      <SynsetRelation relType="hyponym" target="starter-en-night-n"/>
    </Synset>
    <Synset id="starter-en-day-n" ili="i116907" partOfSpeech="n" members="starter-en-w-day-n-1" lexfile="noun.time">
      <Definition>the period when the sun is up</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-period-n"/>
    </Synset>
    <Synset id="starter-en-night-n" ili="i116919" partOfSpeech="n" members="starter-en-w-night-n-1" lexfile="noun.time">
      <Definition>the dark period when the sun is down</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-period-n"/>
    </Synset>
    <Synset id="starter-en-communicate-v" ili="i25403" partOfSpeech="v" members="starter-en-w-communicate-v-1" lexfile="verb.communication">
      <Definition>share thoughts or news with others</Definition>
      <SynsetRelation relType="hyponym" target="starter-en-speak-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-mumble-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-ask-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-answer-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-write-v"/>
    </Synset>
    <Synset id="starter-en-speak-v" ili="i26316" partOfSpeech="v" members="starter-en-w-speak-v-1 starter-en-w-talk-v-1" lexfile="verb.communication">
      <Definition>communicate with the voice, in words</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-communicate-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-whisper-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-shout-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-chatter-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-drawl-v"/>
      <Example>please speak to the driver</Example>
    </Synset>
    <Synset id="starter-en-whisper-v" ili="i26191" partOfSpeech="v" members="starter-en-w-whisper-v-1" lexfile="verb.communication">
      <Definition>speak quietly, with breath and no voice</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-speak-v"/>
      <Example>they whisper in the library</Example>
    </Synset>
    <Synset id="starter-en-shout-v" ili="i26176" partOfSpeech="v" members="starter-en-w-shout-v-1" lexfile="verb.communication">
      <Definition>speak loudly so as to be heard far away</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-speak-v"/>
      <Example>do not shout at me</Example>
    </Synset>
    <Synset id="starter-en-mumble-v" ili="i26794" partOfSpeech="v" members="starter-en-w-mumble-v-1" lexfile="verb.communication">
      <Definition>speak indistinctly, with the mouth half closed</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-communicate-v"/>
    </Synset>
    <Synset id="starter-en-chatter-v" ili="i26757" partOfSpeech="v" members="starter-en-w-chatter-v-1" lexfile="verb.communication">
      <Definition>speak quickly and at length about small things</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-speak-v"/>
    </Synset>
    <Synset id="starter-en-drawl-v" ili="i26488" partOfSpeech="v" members="starter-en-w-drawl-v-1" lexfile="verb.communication">
      <Definition>speak slowly, stretching the vowels</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-speak-v"/>
    </Synset>
    <Synset id="starter-en-complain-v" ili="i26151" partOfSpeech="v" members="starter-en-w-complain-v-1" lexfile="verb.communication">
      <Definition>communicate that one is not satisfied</Definition>
      <Example>guests complain about the noise</Example>
    </Synset>
    <Synset id="starter-en-ask-v" ili="i25607" partOfSpeech="v" members="starter-en-w-ask-v-1" lexfile="verb.communication">
      <Definition>put a question to someone</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-communicate-v"/>
    </Synset>
    <Synset id="starter-en-answer-v" ili="i25740" partOfSpeech="v" members="starter-en-w-answer-v-1" lexfile="verb.communication">
      <Definition>say something in return to a question</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-communicate-v"/>
    </Synset>
    <Synset id="starter-en-write-v" ili="i26548" partOfSpeech="v" members="starter-en-w-write-v-1" lexfile="verb.communication">
      <Definition>communicate by putting words on a page</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-communicate-v"/>
    </Synset>
    <Synset id="starter-en-scribble-v" ili="i26617" partOfSpeech="v" members="starter-en-w-scribble-v-1" lexfile="verb.communication">
      <Definition>write carelessly and in haste</Definition>
    </Synset>
    <Synset id="starter-en-move-v" ili="i30898" partOfSpeech="v" members="starter-en-w-move-v-1 starter-en-w-go-v-1" lexfile="verb.motion">
      <Definition>change from one place to another</Definition>
      <SynsetRelation relType="hyponym" target="starter-en-walk-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-stroll-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-run-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-fly-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-rise-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-descend-v"/>
    </Synset>
    <Synset id="starter-en-walk-v" ili="i31244" partOfSpeech="v" members="starter-en-w-walk-v-1" lexfile="verb.motion">
      <Definition>move on foot, one step at a time</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-move-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-march-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-tiptoe-v"/>
      <Example>we walk to school</Example>
    </Synset>
    <Synset id="starter-en-stroll-v" ili="i31304" partOfSpeech="v" members="starter-en-w-stroll-v-1" lexfile="verb.motion">
      <Definition>walk slowly, for pleasure</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-move-v"/>
    </Synset>
    <Synset id="starter-en-march-v" ili="i31312" partOfSpeech="v" members="starter-en-w-march-v-1" lexfile="verb.motion">
      <Definition>walk in step, as soldiers do</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-walk-v"/>
    </Synset>
    <Synset id="starter-en-tiptoe-v" ili="i31335" partOfSpeech="v" members="starter-en-w-tiptoe-v-1" lexfile="verb.motion">
      <Definition>walk on the toes so as not to be heard</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-walk-v"/>
    </Synset>
    <Synset id="starter-en-run-v" ili="i31347" partOfSpeech="v" members="starter-en-w-run-v-1" lexfile="verb.motion">
      <Definition>move on foot with long fast strides</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-move-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-sprint-v"/>
      <Example>they run every morning</Example>
    </Synset>
    <Synset id="starter-en-sprint-v" ili="i31360" partOfSpeech="v" members="starter-en-w-sprint-v-1" lexfile="verb.motion">
      <Definition>run quickly over a short distance</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-run-v"/>
      <SynsetRelation relType="in_manner" target="starter-en-quickly-r"/>
    </Synset>
    <Synset id="starter-en-swim-v" ili="i31534" partOfSpeech="v" members="starter-en-w-swim-v-1" lexfile="verb.motion">
      <Definition>move through water with the limbs or fins</Definition>
    </Synset>
    <Synset id="starter-en-fly-v" ili="i31423" partOfSpeech="v" members="starter-en-w-fly-v-1" lexfile="verb.motion">
      <Definition>move through the air</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-move-v"/>
    </Synset>
    <Synset id="starter-en-rise-v" ili="i31575" partOfSpeech="v" members="starter-en-w-rise-v-1" lexfile="verb.motion">
      <Definition>move to a higher place</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-move-v"/>
    </Synset>
    <Synset id="starter-en-descend-v" ili="i31585" partOfSpeech="v" members="starter-en-w-descend-v-1 starter-en-w-go_down-v-1" lexfile="verb.motion">
      <Definition>move to a lower place</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-move-v"/>
    </Synset>
    <Synset id="starter-en-consume-v" ili="i27410" partOfSpeech="v" members="starter-en-w-consume-v-1" lexfile="verb.consumption">
      <Definition>take food or drink into the body</Definition>
      <SynsetRelation relType="hyponym" target="starter-en-eat-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-drink-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-sip-v"/>
    </Synset>
    <Synset id="starter-en-eat-v" ili="i27459" partOfSpeech="v" members="starter-en-w-eat-v-1" lexfile="verb.consumption">
      <Definition>consume solid food</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-consume-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-devour-v"/>
      <Example>we eat at noon</Example>
    </Synset>
    <Synset id="starter-en-devour-v" ili="i27603" partOfSpeech="v" members="starter-en-w-devour-v-1" lexfile="verb.consumption">
      <Definition>eat greedily, leaving nothing</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-eat-v"/>
    </Synset>
    <Synset id="starter-en-nibble-v" ili="i27489" partOfSpeech="v" members="starter-en-w-nibble-v-1" lexfile="verb.consumption">
      <Definition>eat in tiny bites</Definition>
    </Synset>
    <Synset id="starter-en-drink-v" ili="i27466" partOfSpeech="v" members="starter-en-w-drink-v-1" lexfile="verb.consumption">
      <Definition>consume a liquid</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-consume-v"/>
    </Synset>
    <Synset id="starter-en-sip-v" ili="i27468" partOfSpeech="v" members="starter-en-w-sip-v-1" lexfile="verb.consumption">
      <Definition>drink slowly, a little at a time</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-consume-v"/>
    </Synset>
    <Synset id="starter-en-look-v" ili="i32408" partOfSpeech="v" members="starter-en-w-look-v-1" lexfile="verb.perception">
      <Definition>turn the eyes towards something</Definition>
      <SynsetRelation relType="hyponym" target="starter-en-stare-v"/>
    </Synset>
    <Synset id="starter-en-stare-v" ili="i32416" partOfSpeech="v" members="starter-en-w-stare-v-1" lexfile="verb.perception">
      <Definition>look steadily and for a long time</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-look-v"/>
    </Synset>
    <Synset id="starter-en-glance-v" ili="i32579" partOfSpeech="v" members="starter-en-w-glance-v-1" lexfile="verb.perception">
      <Definition>look briefly, then turn away</Definition>
    </Synset>
    <Synset id="starter-en-touch-v" ili="i27654" partOfSpeech="v" members="starter-en-w-touch-v-1" lexfile="verb.contact">
      <Definition>bring a hand or a thing against something</Definition>
      <SynsetRelation relType="hyponym" target="starter-en-stroke-v"/>
    </Synset>
    <Synset id="starter-en-stroke-v" ili="i27754" partOfSpeech="v" members="starter-en-w-stroke-v-1" lexfile="verb.contact">
      <Definition>touch gently with a moving hand</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-touch-v"/>
      <SynsetRelation relType="in_manner" target="starter-en-gently-r"/>
    </Synset>
    <Synset id="starter-en-change-v" ili="i22389" partOfSpeech="v" members="starter-en-w-change-v-1" lexfile="verb.change">
      <Definition>make something different</Definition>
      <SynsetRelation relType="hyponym" target="starter-en-heat-v"/>
      <SynsetRelation relType="hyponym" target="starter-en-cool-v"/>
    </Synset>
    <Synset id="starter-en-heat-v" ili="i23590" partOfSpeech="v" members="starter-en-w-heat-v-1" lexfile="verb.change">
      <Definition>make something hot</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-change-v"/>
    </Synset>
    <Synset id="starter-en-cool-v" ili="i23586" partOfSpeech="v" members="starter-en-w-cool-v-1" lexfile="verb.change">
      <Definition>make something less hot</Definition>
      <SynsetRelation relType="hypernym" target="starter-en-change-v"/>
    </Synset>
    <Synset id="starter-en-open-v" ili="i28422" partOfSpeech="v" members="starter-en-w-open-v-1" lexfile="verb.contact">
      <Definition>move a door or lid so that things can pass</Definition>
    </Synset>
    <Synset id="starter-en-close-v" ili="i28418" partOfSpeech="v" members="starter-en-w-close-v-1" lexfile="verb.contact">
      <Definition>move a door or lid so that nothing can pass</Definition>
    </Synset>
    <Synset id="starter-en-buy-v" ili="i32788" partOfSpeech="v" members="starter-en-w-buy-v-1" lexfile="verb.possession">
      <Definition>get something by paying for it</Definition>
    </Synset>
    <Synset id="starter-en-sell-v" ili="i32953" partOfSpeech="v" members="starter-en-w-sell-v-1" lexfile="verb.possession">
      <Definition>hand something over for money</Definition>
    </Synset>
    <Synset id="starter-en-remember-v" ili="i24799" partOfSpeech="v" members="starter-en-w-remember-v-1" lexfile="verb.cognition">
      <Definition>bring something back to mind</Definition>
    </Synset>
    <Synset id="starter-en-forget-v" ili="i24805" partOfSpeech="v" members="starter-en-w-forget-v-1" lexfile="verb.cognition">
      <Definition>fail to remember</Definition>
    </Synset>
    <Synset id="starter-en-laugh-v" ili="i21925" partOfSpeech="v" members="starter-en-w-laugh-v-1" lexfile="verb.body">
      <Definition>make the sounds that show amusement</Definition>
    </Synset>
    <Synset id="starter-en-giggle-v" ili="i21914" partOfSpeech="v" members="starter-en-w-giggle-v-1" lexfile="verb.body">
      <Definition>laugh nervously, in short bursts</Definition>
    </Synset>
    <Synset id="starter-en-cry-v" ili="i22107" partOfSpeech="v" members="starter-en-w-cry-v-1" lexfile="verb.body">
      <Definition>let tears fall</Definition>
    </Synset>
    <Synset id="starter-en-sleep-v" ili="i21840" partOfSpeech="v" members="starter-en-w-sleep-v-1" lexfile="verb.body">
      <Definition>rest with the eyes shut and the mind unaware</Definition>
    </Synset>
    <Synset id="starter-en-give_up-v" ili="i27006" partOfSpeech="v" members="starter-en-w-give_up-v-1" lexfile="verb.competition">
      <Definition>stop trying</Definition>
    </Synset>
    <Synset id="starter-en-hot-a" ili="i6824" partOfSpeech="a" members="starter-en-w-hot-a-1" lexfile="adj.all">
      <Definition>having a high temperature</Definition>
      <SynsetRelation relType="similar" target="starter-en-scorching-a"/>
      <Example>the soup is too hot</Example>
    </Synset>
    <Synset id="starter-en-cold-a" ili="i6846" partOfSpeech="a" members="starter-en-w-cold-a-1" lexfile="adj.all">
      <Definition>having a low temperature</Definition>
      <SynsetRelation relType="similar" target="starter-en-icy-a"/>
      <Example>the water is cold today</Example>
    </Synset>
    <Synset id="starter-en-scorching-a" ili="i6838" partOfSpeech="s" members="starter-en-w-scorching-a-1" lexfile="adj.all">
      <Definition>hot enough to burn</Definition>
      <SynsetRelation relType="similar" target="starter-en-hot-a"/>
    </Synset>
    <Synset id="starter-en-icy-a" ili="i6849" partOfSpeech="s" members="starter-en-w-icy-a-1" lexfile="adj.all">
      <Definition>as cold as ice</Definition>
      <SynsetRelation relType="similar" target="starter-en-cold-a"/>
    </Synset>
    <Synset id="starter-en-big-a" ili="i7530" partOfSpeech="a" members="starter-en-w-big-a-1" lexfile="adj.all">
      <Definition>of more than the usual size</Definition>
      <SynsetRelation relType="similar" target="starter-en-huge-a"/>
      <Example>they live in a big house</Example>
    </Synset>
    <Synset id="starter-en-small-a" ili="i7579" partOfSpeech="a" members="starter-en-w-small-a-1 starter-en-w-little-a-1" lexfile="adj.all">
      <Definition>of less than the usual size</Definition>
      <SynsetRelation relType="similar" target="starter-en-tiny-a"/>
    </Synset>
    <Synset id="starter-en-huge-a" ili="i7552" partOfSpeech="s" members="starter-en-w-huge-a-1" lexfile="adj.all">
      <Definition>very big indeed</Definition>
      <SynsetRelation relType="similar" target="starter-en-big-a"/>
    </Synset>
    <Synset id="starter-en-tiny-a" ili="i7582" partOfSpeech="s" members="starter-en-w-tiny-a-1" lexfile="adj.all">
      <Definition>very small indeed</Definition>
      <SynsetRelation relType="similar" target="starter-en-small-a"/>
    </Synset>
    <Synset id="starter-en-good-a" ili="i6163" partOfSpeech="a" members="starter-en-w-good-a-1" lexfile="adj.all">
      <Definition>having the qualities that are wanted</Definition>
    </Synset>
    <Synset id="starter-en-bad-a" ili="i6173" partOfSpeech="a" members="starter-en-w-bad-a-1" lexfile="adj.all">
      <Definition>lacking the qualities that are wanted</Definition>
    </Synset>
    <Synset id="starter-en-happy-a" ili="i6282" partOfSpeech="a" members="starter-en-w-happy-a-1" lexfile="adj.all">
      <Definition>feeling pleasure and contentment</Definition>
      <Example>the news made her happy</Example>
    </Synset>
    <Synset id="starter-en-unhappy-a" ili="i6288" partOfSpeech="a" members="starter-en-w-unhappy-a-1" lexfile="adj.all">
      <Definition>not happy with how things are</Definition>
    </Synset>
    <Synset id="starter-en-fast-a" ili="i5342" partOfSpeech="a" members="starter-en-w-fast-a-1" lexfile="adj.all">
      <Definition>moving at high speed</Definition>
    </Synset>
    <Synset id="starter-en-slow-a" ili="i5362" partOfSpeech="a" members="starter-en-w-slow-a-1" lexfile="adj.all">
      <Definition>not fast; taking a long time</Definition>
    </Synset>
    <Synset id="starter-en-wet-a" ili="i14134" partOfSpeech="a" members="starter-en-w-wet-a-1" lexfile="adj.all">
      <Definition>covered or soaked with water</Definition>
    </Synset>
    <Synset id="starter-en-dry-a" ili="i14155" partOfSpeech="a" members="starter-en-w-dry-a-1" lexfile="adj.all">
      <Definition>not wet at all</Definition>
    </Synset>
    <Synset id="starter-en-young-a" ili="i9017" partOfSpeech="a" members="starter-en-w-young-a-1" lexfile="adj.all">
      <Definition>having lived only a short time</Definition>
    </Synset>
    <Synset id="starter-en-old-a" ili="i8999" partOfSpeech="a" members="starter-en-w-old-a-1" lexfile="adj.all">
      <Definition>having lived a long time</Definition>
    </Synset>
    <Synset id="starter-en-loud-a" ili="i7945" partOfSpeech="a" members="starter-en-w-loud-a-1" lexfile="adj.all">
      <Definition>making a strong sound</Definition>
    </Synset>
    <Synset id="starter-en-quiet-a" ili="i10525" partOfSpeech="a" members="starter-en-w-quiet-a-1" lexfile="adj.all">
      <Definition>making little or no sound</Definition>
    </Synset>
    <Synset id="starter-en-strong-a" ili="i12857" partOfSpeech="a" members="starter-en-w-strong-a-1" lexfile="adj.all">
      <Definition>having great power in the body</Definition>
    </Synset>
    <Synset id="starter-en-weak-a" ili="i12875" partOfSpeech="a" members="starter-en-w-weak-a-1" lexfile="adj.all">
      <Definition>not strong in the body</Definition>
    </Synset>
    <Synset id="starter-en-possible-a" ili="i10007" partOfSpeech="a" members="starter-en-w-possible-a-1" lexfile="adj.all">
      <Definition>able to happen or be done</Definition>
    </Synset>
    <Synset id="starter-en-impossible-a" ili="i10014" partOfSpeech="a" members="starter-en-w-impossible-a-1" lexfile="adj.all">
      <Definition>not possible by any means</Definition>
    </Synset>
    <Synset id="starter-en-careful-a" ili="i1707" partOfSpeech="a" members="starter-en-w-careful-a-1" lexfile="adj.all">
      <Definition>paying attention so as to avoid harm</Definition>
    </Synset>
    <Synset id="starter-en-careless-a" ili="i1719" partOfSpeech="a" members="starter-en-w-careless-a-1" lexfile="adj.all">
      <Definition>acting without care</Definition>
    </Synset>
    <Synset id="starter-en-beautiful-a" ili="i1196" partOfSpeech="a" members="starter-en-w-beautiful-a-1" lexfile="adj.all">
      <Definition>giving pleasure to the eye</Definition>
    </Synset>
    <Synset id="starter-en-ugly-a" ili="i1212" partOfSpeech="a" members="starter-en-w-ugly-a-1" lexfile="adj.all">
      <Definition>unpleasant to look at</Definition>
    </Synset>
    <Synset id="starter-en-quietly-r" ili="i18562" partOfSpeech="r" members="starter-en-w-quietly-r-1" lexfile="adv.all">
      <Definition>with little sound</Definition>
      <Example>she closed the door quietly</Example>
    </Synset>
    <Synset id="starter-en-loudly-r" ili="i18561" partOfSpeech="r" members="starter-en-w-loudly-r-1" lexfile="adv.all">
      <Definition>with a lot of sound</Definition>
    </Synset>
    <Synset id="starter-en-quickly-r" ili="i18664" partOfSpeech="r" members="starter-en-w-quickly-r-1 starter-en-w-rapidly-r-1" lexfile="adv.all">
      <Definition>at high speed</Definition>
      <SynsetRelation relType="manner_of" target="starter-en-sprint-v"/>
      <Example>he dressed quickly</Example>
    </Synset>
    <Synset id="starter-en-slowly-r" ili="i19235" partOfSpeech="r" members="starter-en-w-slowly-r-1" lexfile="adv.all">
      <Definition>at low speed</Definition>
    </Synset>
    <Synset id="starter-en-carefully-r" ili="i19175" partOfSpeech="r" members="starter-en-w-carefully-r-1" lexfile="adv.all">
      <Definition>in a careful manner</Definition>
    </Synset>
    <Synset id="starter-en-carelessly-r" ili="i19250" partOfSpeech="r" members="starter-en-w-carelessly-r-1" lexfile="adv.all">
      <Definition>in a careless manner</Definition>
    </Synset>
    <Synset id="starter-en-gently-r" ili="i21658" partOfSpeech="r" members="starter-en-w-gently-r-1" lexfile="adv.all">
      <Definition>with a light and kind touch</Definition>
      <SynsetRelation relType="manner_of" target="starter-en-stroke-v"/>
    </Synset>
    <Synset id="starter-en-greedily-r" ili="i20077" partOfSpeech="r" members="starter-en-w-greedily-r-1" lexfile="adv.all">
      <Definition>as if one could never have enough</Definition>
    </Synset>
    <Synset id="starter-en-clearly-r" ili="i19535" partOfSpeech="r" members="starter-en-w-clearly-r-1" lexfile="adv.all">
      <Definition>in a way that is easy to understand</Definition>
    </Synset>
    <Synset id="starter-en-indistinctly-r" ili="i19601" partOfSpeech="r" members="starter-en-w-indistinctly-r-1" lexfile="adv.all">
      <Definition>in a way that is hard to make out</Definition>
    </Synset>
    <Synset id="starter-en-steadily-r" ili="i19330" partOfSpeech="r" members="starter-en-w-steadily-r-1" lexfile="adv.all">
      <Definition>without wavering</Definition>
    </Synset>
    <Synset id="starter-en-briefly-r" ili="i18715" partOfSpeech="r" members="starter-en-w-briefly-r-1" lexfile="adv.all">
      <Definition>for only a moment</Definition>
    </Synset>
    <Synset id="starter-en-nervously-r" ili="i20945" partOfSpeech="r" members="starter-en-w-nervously-r-1" lexfile="adv.all">
      <Definition>in an uneasy manner</Definition>
    </Synset>
    <Synset id="starter-en-happily-r" ili="i18434" partOfSpeech="r" members="starter-en-w-happily-r-1" lexfile="adv.all">
      <Definition>in a happy manner</Definition>
    </Synset>
    <Synset id="starter-en-sadly-r" ili="i20915" partOfSpeech="r" members="starter-en-w-sadly-r-1" lexfile="adv.all">
      <Definition>in a sorrowful manner</Definition>
    </Synset>
    <Synset id="starter-en-always-r" ili="i18253" partOfSpeech="r" members="starter-en-w-always-r-1" lexfile="adv.all">
      <Definition>on every occasion</Definition>
    </Synset>
    <Synset id="starter-en-never-r" ili="i18262" partOfSpeech="r" members="starter-en-w-never-r-1" lexfile="adv.all">
      <Definition>on no occasion</Definition>
    </Synset>
  </Lexicon>
</LexicalResource>
