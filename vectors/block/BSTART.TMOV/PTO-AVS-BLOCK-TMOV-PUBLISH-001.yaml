id: PTO-AVS-BLOCK-TMOV-PUBLISH-001
summary: "BSTART.TMOV: publication"
instruction: BSTART.TMOV
origin: avs fill, with the model's results
rule: A load publishes once every PE has written, PUBLISH needs that, and BROADCAST waits for it
run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 2, 4, 16; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: INSERT, over a whole tile
  given:
    tiles:
      T#1: &tile1 U16 shape=4x16 pe_mask=0010 | 54727 61610 | 63304 19811 | 60903 62580 | 26390 14559
      S37: U16 shape=4x16 pad=5 published=false | 54527 19517 | 20488 39721 | 20177 60626 | 53364 59387
  run: &run2 BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 2, 4, 16; B.IOS mask=0010, ->S37<128B>; B.IOT T#1, mask=0010, <last>; BSTOP
  expect: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 54527 19517 | 20488 39721 | 60903 62580 | 53364 59387}}
- name: INSERT, over a published tile
  given:
    tiles:
      T#1: U16 shape=4x16 pe_mask=1100 | 54727 61610 | 63304 19811 | 60903 62580 | 26390 14559
      S37: U16 shape=4x16 pad=5 | 27752 41350 | 26411 3864 | 15228 6591 | 51601 42241
  run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 2, 4, 16; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1100, <last>; BSTOP
  expect: {tiles: {S37: U16 shape=4x16 pad=5 | 54727 61610 | 63304 19811 | 15228 6591 | 51601 42241}}
- name: INSERT, the last quarter of four
  given:
    tiles:
      T#1: U16 shape=4x16 pe_mask=0001 | 54727 61610 | 63304 19811 | 60903 62580 | 26390 14559
      S37: U16 shape=4x16 valid=4x2 initialized=1110 published=false
       | 5467 63439 5*14
       | 5568 61062 5*14
       | 47740 24059 5*14
       | _*16
  run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 2, 4, 16; B.IOS mask=0001, ->S37<128B>; B.IOT T#1, mask=0001, <last>; BSTOP
  expect:
    tiles:
      S37: U16 shape=4x16 valid=4x2 published=false
       | 5467 63439 5*14
       | 5568 61062 5*14
       | 47740 24059 5*14
       | 26390 14559 _*14
- name: INSERT, the last quarter of two
  given:
    tiles:
      T#1: U16 shape=4x16 pe_mask=0100 | 54727 61610 | 63304 19811 | 60903 62580 | 26390 14559
      S37: U16 shape=4x16 pe_mask=1100 valid=4x2 initialized=1000 published=false | 2747 21953 5*14 | _*16 | _*16 | _*16
  run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 2, 4, 16; B.IOS mask=0100, ->S37<128B>; B.IOT T#1, mask=0100, <last>; BSTOP
  expect: {tiles: {S37: U16 shape=4x16 pe_mask=1100 valid=4x2 published=false | 2747 21953 5*14 | 63304 19811 _*14 | _*16 | _*16}}
- name: INSERT, with a quarter missing
  given:
    tiles:
      T#1: *tile1
      S37: U16 shape=4x16 valid=4x2 initialized=1100 published=false | 22916 26036 5*14 | 34990 10360 5*14 | _*16 | _*16
  run: *run2
  expect:
    tiles:
      S37: U16 shape=4x16 valid=4x2 initialized=1110 published=false
       | 22916 26036 5*14
       | 34990 10360 5*14
       | 60903 62580 _*14
       | _*16
- name: PUBLISH, over a whole tile
  given:
    tiles:
      T#1: &tile3 U16 shape=4x16 pe_mask=0010 | 30023 4348 | 5394 466 | 33524 57261 | 5672 27538
      S37: U16 shape=4x16 pad=5 published=false | 52956 18618 | 308 35823 | 34300 12108 | 54747 16991
  run: &run4 BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 2, 4, 16; B.IOS mask=0010, ->S37<128B>; B.IOT T#1, mask=0010, <last>; BSTOP
  expect: {tiles: {S37: U16 shape=4x16 pad=5 | 52956 18618 | 308 35823 | 33524 57261 | 54747 16991}}
- name: PUBLISH, over a published tile
  given:
    tiles:
      T#1: U16 shape=4x16 pe_mask=1100 | 30023 4348 | 5394 466 | 33524 57261 | 5672 27538
      S37: U16 shape=4x16 pad=5 | 15774 56049 | 55607 10450 | 53336 57553 | 17446 8318
  run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 2, 4, 16; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1100, <last>; BSTOP
  expect: {tiles: {S37: U16 shape=4x16 pad=5 | 30023 4348 | 5394 466 | 53336 57553 | 17446 8318}}
- name: PUBLISH, the last quarter of four
  given:
    tiles:
      T#1: U16 shape=4x16 pe_mask=0001 | 30023 4348 | 5394 466 | 33524 57261 | 5672 27538
      S37: U16 shape=4x16 valid=4x2 initialized=1110 published=false
       | 62970 28319 5*14
       | 53330 19456 5*14
       | 25424 37490 5*14
       | _*16
  run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 2, 4, 16; B.IOS mask=0001, ->S37<128B>; B.IOT T#1, mask=0001, <last>; BSTOP
  expect:
    tiles:
      S37: U16 shape=4x16 valid=4x2
       | 62970 28319 5*14
       | 53330 19456 5*14
       | 25424 37490 5*14
       | 5672 27538 _*14
- name: PUBLISH, the last quarter of two
  given:
    tiles:
      T#1: U16 shape=4x16 pe_mask=0100 | 30023 4348 | 5394 466 | 33524 57261 | 5672 27538
      S37: U16 shape=4x16 pe_mask=1100 valid=4x2 initialized=1000 published=false | 33144 28255 5*14 | _*16 | _*16 | _*16
  run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 2, 4, 16; B.IOS mask=0100, ->S37<128B>; B.IOT T#1, mask=0100, <last>; BSTOP
  expect: {tiles: {S37: U16 shape=4x16 pe_mask=1100 valid=4x2 | 33144 28255 5*14 | 5394 466 _*14 | _*16 | _*16}}
- name: PUBLISH, with a quarter missing
  breaks: published-fully-written
  given:
    tiles:
      T#1: *tile3
      S37: U16 shape=4x16 valid=4x2 initialized=1100 published=false | 44878 41981 5*14 | 55712 45175 5*14 | _*16 | _*16
  run: *run4
- name: BROADCAST of an unpublished register
  breaks: broadcast-source-published
  given: {tiles: {S37: U16 shape=4x16 pad=5 published=false | 51593 58950 | 61006 57124 | 38083 7281 | 3729 1634}}
- name: BROADCAST of an unallocated one
  breaks: broadcast-source-published
- name: BROADCAST of one in three PEs
  breaks: broadcast-source-published
  given:
    tiles:
      S37: U16 shape=4x16 pe_mask=1110 valid=4x2
       | 54370 41789 5*14
       | 15163 30682 5*14
       | 9487 38096 5*14
       | _*16
- name: INSERT, then BROADCAST
  breaks: broadcast-source-published
  given: {tiles: {T#1: &tile5 U16 shape=4x16 | 27673 31066 | 777 13351 | 62729 582 | 45112 10985}}
  run: |
    BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 2, 4, 16; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 2, 4, 16; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: TileLegality, tiles: {S37: U16 shape=4x16 published=false | 27673 31066 | 777 13351 | 62729 582 | 45112 10985}}
- name: INSERT, PUBLISH, BROADCAST
  given: {tiles: {T#1: *tile5}}
  run: |
    BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 2, 4, 16; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 2, 4, 16; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 2, 4, 16; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#2: U16 shape=4x16 pad=0 | 27673 31066 | 777 13351 | 62729 582 | 45112 10985
      S37: *tile5
