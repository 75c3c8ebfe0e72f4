id: PTO-AVS-BLOCK-BSTART-TEPL-ALIASES-001
summary: "BSTART.TEPL: both engines, successions"
instruction: BSTART.TEPL
origin: avs fill, with the model's results
cases:
- rule: One encoding runs the operations of both engines
  cases:
  - name: TSUB
    given: {tiles: {T#1: S16 | 55 -2 -4 | -59 -36 -27, U#1: S16 | 14 -50 -31 | -51 -34 -52}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 41 48 27 | -8 -2 25}}
  - name: TSHR
    given: {tiles: {T#1: S16 | -31 12 -33 | 16 -18 47, U#1: S16 | -8 3 -31 | -18 -38 -41}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -1 1 -17 | 0 -1 0}}
  - name: TNEG
    given: {tiles: {T#1: S16 | 57 -28 20 | -48 26 42}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -57 28 -20 | 48 -26 -42}}
  - name: TSUBS
    given: {a0: 0x8b103cfa9eaf0005, tiles: {T#1: S16 | 58 39 -38 | 12 57 -3}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 53 34 -43 | 7 52 -8}}
  - name: TSHRS
    given: {a0: 0x532438822977ffda, tiles: {T#1: S16 | -11 41 31 | -33 -22 -23}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -1 0 0 | -1 -1 -1}}
  - name: TREM
    given: {tiles: {T#1: S16 | -53 10 -23 | -26 39 46, U#1: S16 | -56 -43 54 | 16 27 48}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -53 -33 31 | 6 12 46}}
  - name: TDIVS
    given: {a0: 0xdfc401ea94370027, tiles: {T#1: S16 | -57 12 46 | -4 44 -27}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -1 0 1 | 0 1 0}}
  - name: TROWEXPAND
    given: {tiles: {T#1: S16 | 40 | 32}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 40 40 40 | 32 32 32}}
  - name: TROWEXPANDMIN
    given: {tiles: {T#1: S16 | -6 -33 -9 | 29 -56 57, U#1: S16 | -33 | -5}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -33 -33 -33 | -5 -56 -5}}
  - name: TCOLMIN
    given: {tiles: {T#1: S16 | -52 -10 56 | -21 -51 -38}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -52 -51 -38}}
  - name: TCOLEXPANDDIV
    given: {tiles: {T#1: S16 | 26 46 -19 | -34 -10 -44, U#1: S16 | -4 -40 -16}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -6 -1 1 | 8 0 2}}
  - name: TCONCAT
    given: {tiles: {T#1: S16 | -26 -59 | -33 18, U#1: S16 | 9 | -15}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -26 -59 9 | -33 18 -15}}
  - name: TTRI
    given: {a0: 1}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 1 1 0 | 1 1 1}}
  - name: TTRANS
    given: {tiles: {T#1: S16 | 35 52 51 | -39 -11 15}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 35 -39 | 52 -11 | 51 15}}
  - name: TPARTMIN
    given: {tiles: {T#1: S16 | 32 -16 -56 | 46 49 -37, U#1: S16 shape=16x4 | -37 28 | -57 48}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -37 -16 -56 | -57 48 -37}}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.SFU TCOLSUM, S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.SFU TCOLSUM, S16; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x205}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: BSTART.SFU TCOLSUM, S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.SFU TCOLSUM, S16
    expect: {fault: BundleControl}
  - name: BSTART.SFU TCOLSUM, S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.SFU TCOLSUM, S16
    expect: {fault: BundlePostCommit}
  - name: BSTART.SFU TCOLSUM, S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.SFU TCOLSUM, S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
