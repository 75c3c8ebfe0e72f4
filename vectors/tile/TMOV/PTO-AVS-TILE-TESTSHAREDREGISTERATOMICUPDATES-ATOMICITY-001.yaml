id: PTO-AVS-TILE-TESTSHAREDREGISTERATOMICUPDATES-ATOMICITY-001
summary: "TMOV: publication"
instruction: TMOV
origin: avs fill, with the model's results
rule: A load publishes once every PE has written, PUBLISH needs that, and BROADCAST waits for it
given: {tiles: {T#1: U16 shape=4x16 pe_mask=0010 | 49972 9710 | 6256 33662 | 34924 39398 | 64376 60463}}
run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 2, 4, 16; B.IOS mask=0010, ->S37<128B>; B.IOT T#1, mask=0010, <last>; BSTOP
cases:
- name: PUBLISH, over a whole tile
  given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 60853 53944 | 58787 549 | 21508 64314 | 5465 32000}}
  expect: {tiles: {S37: U16 shape=4x16 pad=5 | 60853 53944 | 58787 549 | 34924 39398 | 5465 32000}}
- name: PUBLISH, over a published tile
  given:
    tiles:
      T#1: U16 shape=4x16 pe_mask=1100 | 49972 9710 | 6256 33662 | 34924 39398 | 64376 60463
      S37: U16 shape=4x16 pad=5 | 18031 39485 | 24981 53500 | 54802 49630 | 25462 56765
  run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 2, 4, 16; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1100, <last>; BSTOP
  expect: {tiles: {S37: U16 shape=4x16 pad=5 | 49972 9710 | 6256 33662 | 54802 49630 | 25462 56765}}
- name: PUBLISH, the last quarter of four
  given:
    tiles:
      T#1: U16 shape=4x16 pe_mask=0001 | 49972 9710 | 6256 33662 | 34924 39398 | 64376 60463
      S37: U16 shape=4x16 valid=4x2 initialized=1110 published=false
       | 9203 45080 5*14
       | 48212 21118 5*14
       | 53309 5172 5*14
       | _*16
  run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 2, 4, 16; B.IOS mask=0001, ->S37<128B>; B.IOT T#1, mask=0001, <last>; BSTOP
  expect:
    tiles:
      S37: U16 shape=4x16 valid=4x2
       | 9203 45080 5*14
       | 48212 21118 5*14
       | 53309 5172 5*14
       | 64376 60463 _*14
- name: PUBLISH, the last quarter of two
  given:
    tiles:
      T#1: U16 shape=4x16 pe_mask=0100 | 49972 9710 | 6256 33662 | 34924 39398 | 64376 60463
      S37: U16 shape=4x16 pe_mask=1100 valid=4x2 initialized=1000 published=false | 32591 58105 5*14 | _*16 | _*16 | _*16
  run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 2, 4, 16; B.IOS mask=0100, ->S37<128B>; B.IOT T#1, mask=0100, <last>; BSTOP
  expect: {tiles: {S37: U16 shape=4x16 pe_mask=1100 valid=4x2 | 32591 58105 5*14 | 6256 33662 _*14 | _*16 | _*16}}
- name: PUBLISH, with a quarter missing
  breaks: published-fully-written
  given: {tiles: {S37: U16 shape=4x16 valid=4x2 initialized=1100 published=false | 64582 51604 5*14 | 6474 36404 5*14 | _*16 | _*16}}
  expect: {fault: TileLegality}
