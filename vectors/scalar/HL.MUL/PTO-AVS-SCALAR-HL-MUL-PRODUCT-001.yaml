id: PTO-AVS-SCALAR-HL-MUL-PRODUCT-001
summary: HL.MUL at the limits of its factors
instruction: HL.MUL
origin: avs fill, with the model's results
run: hl.mul a0, a1, ->a2, a3
cases:
- rule: The product is given whole, its low half first
  given: {a2: -91, a3: -91}
  cases:
  - name: zeros
    expect: {a2: 0, a3: 0}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {a2: 1, a3: 0}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: 0, a3: 0}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {a2: 0, a3: 0}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1, a3: -1}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x8000000000000000, a3: 0xc000000000000000}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 0x8000000000000000, a3: 0xc000000000000000}
  - name: equal upper halves
    given: {a0: 0xfec90edf7fffffff, a1: 0xfec90edf80000001}
    expect: {a2: 0x3fffffffffffffff, a3: 0x179acddd43520}
  - name: positive and negative
    given: {a0: 0x6ed020e5e593979d, a1: 0xa66c3537cc30e017}
    expect: {a2: 0x14ddd9c14e5bff1b, a3: 0xd939ab464c30a320}
  - name: negative and positive
    given: {a0: 0x9eb1337155111616, a1: 0x6c7bf82ac6eb1f84}
    expect: {a2: 0x90327d1d38ae0d58, a3: 0xd6c3a282eea2fe00}
  - name: 1 and -1
    given: {a0: 1, a1: -1}
    expect: {a2: -1, a3: -1}
  - name: "-1 and 2"
    given: {a0: -1, a1: 2}
    expect: {a2: -2, a3: -1}
  - name: the smallest and -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: the smallest twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0x4000000000000000}
  - name: the largest twice
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1, a3: 0x3fffffffffffffff}
  - name: both negative
    given: {a0: 0x8311a08afe2d66d4, a1: 0xa618d1d9ce9538bf}
    expect: {a2: 0x9002e62d03c2182c, a3: 0x2bdfb0cd48ddca30}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0xffffffff, a3: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0x4000000000000000, a3: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0x80000000, a3: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0x100000000, a3: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0x100000000, a3: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0x4000000000000000}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xd14b8a475e85f348], u: [28, 29, 30, 0x95ee3115da63c591]}
    run: hl.mul t#4, u#4, ->u, t
    expect: {t: [0x1359f87a32aa04b7, 24, 25, 26], u: [0x66c79a0a02ed33c8, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x57465bb9f5571caf], u: [28, 29, 30, 0x1c7c44435d319679], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.mul u#4, t#4, ->t, u
    expect: {t: [0xf8e7e98b117a18b7, 24, 25, 26], u: [0x9b60f626c753b41, 28, 29, 30]}
  - name: U to U
    given: {u: [0x45f83c2fdc6ce455, 0x169cfd33f90c6430]}
    run: hl.mul u#1, u#2, ->u, u
    expect: {u: [0x62e3da5521ccdea, 0x6ed7b8343e9803f0, 0x45f83c2fdc6ce455, 0x169cfd33f90c6430]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xbc23d9591b8ebc5b, a1: -91, x3: 0x3e44c9e77c86fad}
    run: hl.mul x3, a0, ->x3, a1
    expect: {a1: 0xfef7e72a419558f2, x3: 0x1cf3a965f738be7f}
  - name: RegDst1 is SrcR
    given: {a0: 0x8c1984235c2b8cdb, a1: -91, x3: 0x8ca8fc3f4e6de9ec}
    run: hl.mul a0, x3, ->a1, x3
    expect: {a1: 0x2b04c0d74e982ce4, x3: 0x3437eeab26491768}
  - name: RegDst1 is SrcL
    given: {a0: 0x9866fd6463f40f5a, a1: -91, x3: 0xd8c5cac232295349}
    run: hl.mul x3, a0, ->a1, x3
    expect: {a1: 0x1d722152aafc8eaa, x3: 0xfdfdd9bfc5369a4}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xa5402026014dfbb8}
    run: hl.mul x3, x3, ->a0, a1
    expect: {a0: 0xee166e58d4325440, a1: 0x202b7935121cbc00}
  - name: both results to one register
    given: {a0: 0xb2d6eebeca3cccdb, a1: 0xab6d5e07572a102d, x3: -91}
    run: hl.mul a0, a1, ->x3, x3
    expect: {x3: 0x197dabe7035adede}
  - name: both results to one queue
    given: {a0: 0xae025e99a5a6e5ef, a1: 0x2e73c7f73ee558a7}
    run: hl.mul a0, a1, ->t, t
    expect: {t: [0xf11f5804c2773bf0, 0xf6c1c3c0ffb526e9]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x3656a46c282bf9c9, a1: -91, a2: -91}
    run: hl.mul zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xa439f250a3231441, a1: -91, a2: -91}
    run: hl.mul a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xa6b747d0fffc7f12, a1: 0x7f345bdd3d4d3840, a2: -91}
    run: hl.mul a0, a1, ->zero, a2
    expect: {a2: 0xd3a2a9d142d14a5e}
  - name: RegDst1 is zero
    given: {a0: 0x19d35e8f3d4de1a8, a1: 0xe3fd8fdf3ff4267e, a2: -91}
    run: hl.mul a0, a1, ->a2, zero
    expect: {a2: 0x599acfb527f400b0}
  - name: discard codes
    given: {a0: 0x35ab6a781fb9838, a1: 0xcf663efeec9eb367, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.mul a0, a1, ->discard24, discard27
      hl.mul a0, a1, ->discard28, discard25
      hl.mul a0, a1, ->discard29, discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x99e09bbb44981ab3, t: [0xd30febb44032e5d1]}
    run: hl.mul t#1, a0, ->t, t; hl.mul t#1, a0, ->t, t
    expect: {t: [0xf8d94e38e024c6a8, 0xa4a75026c4e14581, 0x11ed2ac27c3088fb, 0xbc592b7d0705eb23]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x4ccd02e3d4079806, 30, 31]}
    run: hl.mul t#4, u#2, ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x32d9b1d2eab71f47, 25, 26, 27], u: [28, 29, 30]}
    run: hl.mul t#1, u#4, ->a0, a1
