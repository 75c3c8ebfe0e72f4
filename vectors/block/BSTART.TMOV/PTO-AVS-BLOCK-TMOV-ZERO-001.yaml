id: PTO-AVS-BLOCK-TMOV-ZERO-001
summary: "BSTART.TMOV: zero mask, cancelled"
instruction: BSTART.TMOV
origin: avs fill, with the model's results
expect: {}
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -17 3 26 | 35 45 32}}
    run: BSTART.TMOV S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.TMOV S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  cases:
  - name: local, for no PE
    given: {tiles: {T#1: U16 | 25859 64785 12661 | 64109 60442 47249}}
    run: BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: local, for no PE, with a bad GPR and dimension
    given: {a0: -3, tiles: {T#1: U16 | 25859 64785 12661 | 64109 60442 47249}}
    run: BSTART.TMOV U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: local, for no PE, with operands too many
    given: {tiles: {T#1: U16 | 25859 64785 12661 | 64109 60442 47249}}
    run: BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: local, after a bundle for no PE
    given: {tiles: {T#1: U16 | 25859 64785 12661 | 64109 60442 47249}}
    run: |
      BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
      BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 25859 64785 12661 | 64109 60442 47249}}
  - name: INSERT, for no PE
    given: {tiles: {T#1: U16 | 51623 2920 22195 | 59090 1526 39108}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=0000, ->S37<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: INSERT, for no PE, with a bad GPR and dimension
    given: {a0: -3, tiles: {T#1: U16 | 51623 2920 22195 | 59090 1526 39108}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOS mask=0000, ->S37<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: INSERT, for no PE, with operands too many
    given: {tiles: {T#1: U16 | 51623 2920 22195 | 59090 1526 39108}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, U#1, mask=0000, <last>; BSTOP
  - name: INSERT, after a bundle for no PE
    given: {tiles: {T#1: U16 | 51623 2920 22195 | 59090 1526 39108}}
    run: |
      BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=0000, ->S37<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
      BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U16 published=false | 51623 2920 22195 | 59090 1526 39108}}
  - name: PUBLISH, for no PE
    given: {tiles: {T#1: U16 | 7791 24229 16954 | 22511 24621 54411}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=0000, ->S37<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: PUBLISH, for no PE, with a bad GPR and dimension
    given: {a0: -3, tiles: {T#1: U16 | 7791 24229 16954 | 22511 24621 54411}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOS mask=0000, ->S37<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: PUBLISH, for no PE, with operands too many
    given: {tiles: {T#1: U16 | 7791 24229 16954 | 22511 24621 54411}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, U#1, mask=0000, <last>; BSTOP
  - name: PUBLISH, after a bundle for no PE
    given: {tiles: {T#1: U16 | 7791 24229 16954 | 22511 24621 54411}}
    run: |
      BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=0000, ->S37<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
      BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U16 | 7791 24229 16954 | 22511 24621 54411}}
  - name: BROADCAST, for no PE
    given: {tiles: {S37: &tile1 U16 pad=5 | 3286 17505 56565 | 34266 41419 30440}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=0000; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, for no PE, with a bad GPR and dimension
    given: {a0: -3, tiles: {S37: *tile1}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOS S37, mask=0000; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, for no PE, with operands too many
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: BROADCAST, after a bundle for no PE
    given: {tiles: {S37: *tile1}}
    run: |
      BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=0000; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
      BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile1}}
  - name: EXTRACT, for no PE
    given: {tiles: {S37: &tile2 U16 pad=5 | 61803 10064 19522 | 20156 62830 62109}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=0000; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, for no PE, with a bad GPR and dimension
    given: {a0: -3, tiles: {S37: *tile2}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOS S37, mask=0000; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, for no PE, with operands too many
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: EXTRACT, after a bundle for no PE
    given: {tiles: {S37: *tile2}}
    run: |
      BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=0000; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
      BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile2}}
