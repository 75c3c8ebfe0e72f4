id: PTO-AVS-BLOCK-SHARED-TLSU-MASK-PARTITION-EXEC-005
summary: "PROGRAM: TMOV cancelled, TSTORE kinds"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  cases:
  - name: TMOV, local, for no PE
    given: {tiles: {T#1: U16 | 23649 20885 32052 | 21411 63284 14850}}
    run: BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: TMOV, INSERT, for no PE
    given: {tiles: {T#1: U16 | 18522 39889 16844 | 18254 34495 5738}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=0000, ->S37<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: TMOV, PUBLISH, for no PE
    given: {tiles: {T#1: U16 | 17744 57080 28873 | 50805 29779 12593}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=0000, ->S37<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: TMOV, BROADCAST, for no PE
    given: {tiles: {S37: U16 pad=5 | 63663 10130 27982 | 45345 52048 14050}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=0000; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: TMOV, EXTRACT, for no PE
    given: {tiles: {S37: U16 pad=5 | 9743 56369 52529 | 9648 60039 37924}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=0000; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  given: {a1: 12}
  cases:
  - name: TSTORE, SPART, mask 1000
    given:
      a0: 0x43c
      memory: {0x438: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0xc5750030 0x5cd784b1
         | 0x407ac7a1 0x3f078942
         | 0x605060ce 0xf8f68247
         | 0xa3a9a1eb 0xee782944
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x43c: 300075c5b184d75c}}
  - name: TSTORE, SPART, mask 0010
    given:
      a0: 0x414
      memory: {0x410: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x9b6d2c3a 0xb2b7a1a3
         | 0x8c964724 0xd79b8aee
         | 0x2dff6fca 0x1e50e56b
         | 0x2c785471 0x5093768f
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x42c: ca6fff2d6be5501e}}
  - name: TSTORE, SPART, mask 1100
    given:
      a0: 0x41c
      memory: {0x418: (a5)*52}
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x65e679a4 0x06f4cdb2
         | 0x2d5231d7 0x2422604b
         | 0xc30d2b81 0xf95bc92b
         | 0x91d7aa65 0xc1ae2d25
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {memory: {0x41c: a479e665b2cdf406 a5a5a5a5d731522d 4b602224}}
