id: PTO-AVS-TILE-THISTOGRAM-U32-PREFIX-001
summary: "THISTOGRAM: word filters"
instruction: THISTOGRAM
origin: avs fill, with the model's results
rule: For U32, the filter's rows give the higher bytes, highest first, for every row
given:
  tiles:
    T#1: U32
     | 0xf82d50d8 0xf82d50d9 0xf82d50da 0xf82d50dc 0xf82d50d0 0xf82d50c8 0xf82d50f8 0xf82d5098 0xf82d5058 0xf82d51d8 0xf82d52d8 0xf82d54d8 0xf82d58d8 0xf82d40d8 0xf82d70d8 0xf82d10d8 0xf82dd0d8 0xf82c50d8 0xf82f50d8 0xf82950d8 0xf82550d8 0xf83d50d8 0xf80d50d8 0xf86d50d8 0xf8ad50d8 0xf92d50d8 0xfa2d50d8 0xfc2d50d8 0xf02d50d8 0xe82d50d8 0xd82d50d8 0xb82d50d8 0x782d50d8 0xf82d50d8
     | 0xf82d50d8 0x782d50d8 0xb82d50d8 0xd82d50d8 0xe82d50d8 0xf02d50d8 0xfc2d50d8 0xfa2d50d8 0xf92d50d8 0xf8ad50d8 0xf86d50d8 0xf80d50d8 0xf83d50d8 0xf82550d8 0xf82950d8 0xf82f50d8 0xf82c50d8 0xf82dd0d8 0xf82d10d8 0xf82d70d8 0xf82d40d8 0xf82d58d8 0xf82d54d8 0xf82d52d8 0xf82d51d8 0xf82d5058 0xf82d5098 0xf82d50f8 0xf82d50c8 0xf82d50d0 0xf82d50dc 0xf82d50da 0xf82d50d9*2
run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
expect: {fault: TileLegality}
cases:
- name: byte 0
  given: {tiles: {U#1: U8 | 248 | 45 | 80}}
  expect:
    tiles:
      M#1: U32
       | 0*88 1*64 2*48 3*8 4*8 6 7 8 8 9*28 10*8
       | 0*88 1*64 2*48 3*8 4*8 5 7 8 8 9*28 10*8
- name: byte 0 with a filter row too few
  breaks: filter-has-rows
  given: {tiles: {U#1: U8 pad=1 | 248 | 45}}
- name: byte 0 with an undefined filter row
  tags: [undefined-elements]
  breaks: filter-defined
  given: {tiles: {U#1: U8 | 248 | 45 | _}}
- name: byte 1
  given:
    tiles:
      T#1: &tile1 U32
       | 0x8998253a 0x8998253b 0x89982538 0x8998253e 0x89982532 0x8998252a 0x8998251a 0x8998257a 0x899825ba 0x8998243a 0x8998273a 0x8998213a 0x89982d3a 0x8998353a 0x8998053a 0x8998653a 0x8998a53a 0x8999253a 0x899a253a 0x899c253a 0x8990253a 0x8988253a 0x89b8253a 0x89d8253a 0x8918253a 0x8898253a 0x8b98253a 0x8d98253a 0x8198253a 0x9998253a 0xa998253a 0xc998253a 0x0998253a 0x8998253a
       | 0x8998253a 0x0998253a 0xc998253a 0xa998253a 0x9998253a 0x8198253a 0x8d98253a 0x8b98253a 0x8898253a 0x8918253a 0x89d8253a 0x89b8253a 0x8988253a 0x8990253a 0x899c253a 0x899a253a 0x8999253a 0x8998a53a 0x8998653a 0x8998053a 0x8998353a 0x89982d3a 0x8998213a 0x8998273a 0x8998243a 0x899825ba 0x8998257a 0x8998251a 0x8998252a 0x89982532 0x8998253e 0x89982538 0x8998253b*2
      U#1: U8 | 137 | 152
  run: &run2 BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  expect: {tiles: {M#1: U32 valid=2x256 repeat | 0*5 1*28 2 2 2 3 13 13 14*6 15*8 16*48 17*64 18*91}}
- name: byte 1 with a filter row too few
  breaks: filter-has-rows
  given:
    tiles:
      T#1: *tile1
      U#1: U8 pad=1 | 137
  run: *run2
- name: byte 1 with an undefined filter row
  tags: [undefined-elements]
  breaks: filter-defined
  given:
    tiles:
      T#1: *tile1
      U#1: U8 | 137 | _
  run: *run2
- name: byte 2
  given:
    tiles:
      T#1: &tile3 U32
       | 0xe481d4cc 0xe481d4cd 0xe481d4ce 0xe481d4c8 0xe481d4c4 0xe481d4dc 0xe481d4ec 0xe481d48c 0xe481d44c 0xe481d5cc 0xe481d6cc 0xe481d0cc 0xe481dccc 0xe481c4cc 0xe481f4cc 0xe48194cc 0xe48154cc 0xe480d4cc 0xe483d4cc 0xe485d4cc 0xe489d4cc 0xe491d4cc 0xe4a1d4cc 0xe4c1d4cc 0xe401d4cc 0xe581d4cc 0xe681d4cc 0xe081d4cc 0xec81d4cc 0xf481d4cc 0xc481d4cc 0xa481d4cc 0x6481d4cc 0xe481d4cc
       | 0xe481d4cc 0x6481d4cc 0xa481d4cc 0xc481d4cc 0xf481d4cc 0xec81d4cc 0xe081d4cc 0xe681d4cc 0xe581d4cc 0xe401d4cc 0xe4c1d4cc 0xe4a1d4cc 0xe491d4cc 0xe489d4cc 0xe485d4cc 0xe483d4cc 0xe480d4cc 0xe48154cc 0xe48194cc 0xe481f4cc 0xe481c4cc 0xe481dccc 0xe481d0cc 0xe481d6cc 0xe481d5cc 0xe481d44c 0xe481d48c 0xe481d4ec 0xe481d4dc 0xe481d4c4 0xe481d4c8 0xe481d4ce 0xe481d4cd*2
      U#1: U8 | 228
  run: &run4 BSTART.SFU THISTOGRAM, U32; B.DATR U32, Min; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  expect: {tiles: {M#1: U32 valid=2x256 repeat | 0 1*127 2 20 20 21 21 22*4 23*8 24*16 25*32 26*63}}
- name: byte 2 with a filter row too few
  breaks: filter-has-rows
  given:
    tiles:
      T#1: *tile3
      U#1: U8 valid=0x1 pad=1
  run: *run4
- name: byte 2 with an undefined filter row
  tags: [undefined-elements]
  breaks: filter-defined
  given:
    tiles:
      T#1: *tile3
      U#1: U8 | _
  run: *run4
