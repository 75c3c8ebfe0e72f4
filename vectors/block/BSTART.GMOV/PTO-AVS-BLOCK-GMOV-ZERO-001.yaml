id: PTO-AVS-BLOCK-GMOV-ZERO-001
summary: "BSTART.GMOV: zero mask, cancelled"
instruction: BSTART.GMOV
origin: avs fill, with the model's results
given: {a0: 3, tiles: {T#1: U16 | 45989 20873 45024 | 25186 57923 11467}}
expect: {}
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 1}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -20 8 24 | -45 -44 -33}}
    run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    given: {tiles: {T#1: none}}
    run: BSTART.GMOV S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  cases:
  - name: local, for no PE
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: local, for no PE, with a bad GPR and dimension
    given: {a0: -3}
    run: BSTART.GMOV U16; C.B.DIMI 3, ->LB2; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: local, for no PE, with operands too many
    run: BSTART.GMOV U16; B.IOR a0; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: local, after a bundle for no PE
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP; BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 45989 20873 45024 | 25186 57923 11467}}
