id: PTO-AVS-SCALAR-MADDW-ACCUMULATE-001
summary: MADDW at the limits of its factors and its addend
instruction: MADDW
origin: avs fill, with the model's results
run: maddw a0, a1, a2, ->a3
cases:
- rule: The product plus SrcD, all signed, is cut to its low half. Only low words count, and a result is sign-extended
  given: {a3: -91}
  cases:
  - name: zeros
    given: {a0: 0xc06529b300000000, a1: 0xbe483ccf00000000, a2: 0xb3554db700000000}
    expect: {a3: 0}
  - name: all ones
    given: {a0: 0x66e8b0a9ffffffff, a1: 0x7d235641ffffffff, a2: 0x62468275ffffffff}
    expect: {a3: 0}
  - name: 0 and -1
    given: {a0: 0xf66412dd00000000, a1: 0x414e829dffffffff, a2: 0xca06e41500000001}
    expect: {a3: 1}
  - name: "-1 and 0"
    given: {a0: 0xa1c6075ffffffff, a1: 0x980aa3cb00000000, a2: 0xda1149cf7fffffff}
    expect: {a3: 0x7fffffff}
  - name: "-1 and 1"
    given: {a0: 0x657311dfffffffff, a1: 0xafd1617900000001, a2: 0x1d6e764b80000000}
    expect: {a3: 0x7fffffff}
  - name: the largest and 1
    given: {a0: 0xddf691ad7fffffff, a1: 0xa20c8f0500000001, a2: 0xe8b1628d00000000}
    expect: {a3: 0x7fffffff}
  - name: the largest and the smallest
    given: {a0: 0xf86fba757fffffff, a1: 0x520955bf80000000, a2: 0x3d5ea12dffffffff}
    expect: {a3: 0x7fffffff}
  - name: the smallest and the largest
    given: {a0: 0x24fd5ea780000000, a1: 0xfd08c4577fffffff, a2: 0xd784f78700000001}
    expect: {a3: 0xffffffff80000001}
  - name: equal upper halves
    given: {a0: 0xd0e438e34dbd7fff, a1: 0xe76d292d4dbd8001, a2: 0xf098082b7fffffff}
    expect: {a3: 0xffffffffbffffffe}
  - name: positive and negative
    given: {a0: 0x9c7e403553c88890, a1: 0x4aeef32ba98b430b, a2: 0x5b13f74380000000}
    expect: {a3: 0xffffffffcb8b8e30}
  - name: negative and positive
    given: {a0: 0x733b0131a3952719, a1: 0xc2b24de76157725e, a2: 0xbcf2932900000000}
    expect: {a3: 0x3eac7d2e}
  - name: 1 and -1
    given: {a0: 0x8c0c4fbb00000001, a1: 0x993d021ffffffff, a2: 0x7dd69c17ffffffff}
    expect: {a3: -2}
  - name: "-1 and 2"
    given: {a0: 0x42e5d80bffffffff, a1: 0xeb50f14300000002, a2: 0xcab6b10900000001}
    expect: {a3: -1}
  - name: the smallest and -1
    given: {a0: 0x1c9b6cfb80000000, a1: 0x5608d449ffffffff, a2: 0xec58cbbb7fffffff}
    expect: {a3: -1}
  - name: the smallest twice
    given: {a0: 0x30bff65b80000000, a1: 0x7c7ea96980000000, a2: 0x4d08076380000000}
    expect: {a3: 0xffffffff80000000}
  - name: the largest twice
    given: {a0: 0xd65241157fffffff, a1: 0x8d87a0177fffffff, a2: 0x8b891fc300000000}
    expect: {a3: 1}
  - name: both negative
    given: {a0: 0x6540e70da6a8df97, a1: 0x3e0d0ca7967c5a50, a2: 0x3ea9d4e1ffffffff}
    expect: {a3: 0x3a84f52f}
  - name: a carry into the high half
    given: {a0: 0x81f8f25f00000003, a1: 0x926cd3213fffffff, a2: 0xa9580e1b7fffffff}
    expect: {a3: 0x3ffffffc}
  - name: a borrow from the high half
    given: {a0: 0xbd8b47fd00010000, a1: 0x93f3e37d00010000, a2: 0x78fca79ffffffff}
    expect: {a3: -1}
  - name: any addend
    given: {a0: 0xf3ec71535ca89520, a1: 0x78361299b55160d0, a2: 0x59a7997aa5e3e0f}
    expect: {a3: 0xfffffffffa63680f}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1, a2: 1}
    expect: {a3: 0xffffffff80000000}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1, a2: 1}
    expect: {a3: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000, a2: 1}
    expect: {a3: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1, a2: 1}
    expect: {a3: 0xffffffff80000001}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1, a2: 1}
    expect: {a3: 1}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000, a2: 1}
    expect: {a3: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000, a2: 1}
    expect: {a3: 1}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000, a2: 1}
    expect: {a3: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 0x32db29d2c6825eed, 26, 0x51dc6d4bccfaa761], u: [28, 29, 30, 0xe80f636be3722ed2]}
    run: maddw t#4, u#4, t#2, ->u
    expect: {u: [0xffffffff82651a7f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xc14c44f7dbac0ae4], u: [28, 0x2b27ba2ae6f44ba6, 30, 0x168d6613c62237e5], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: maddw u#4, t#4, u#2, ->t
    expect: {t: [0x2879059a, 24, 25, 26]}
  - name: U to U
    given: {u: [0x244e1f24b975aac3, 0x61769486a59c8dd4, 0x448c9cecfb43e0d1]}
    run: maddw u#1, u#2, u#3, ->u
    expect: {u: [0x1d96b14d, 0x244e1f24b975aac3, 0x61769486a59c8dd4, 0x448c9cecfb43e0d1]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5809c3d8ee8aa91b, a1: 0xa062a33130122c9e, x3: 0x5d7af91e8e1c1027}
    run: maddw x3, a0, a1, ->x3
    expect: {x3: 0xffffffffaab79fbb}
  - name: RegDst is SrcR
    given: {a0: 0x260895ac8aefbfa2, a1: 0x96a0ff61ada68da2, x3: 0x88b2af00e45369dc}
    run: maddw a0, x3, a1, ->x3
    expect: {x3: 0xffffffffd2ceaeda}
  - name: RegDst is SrcD
    given: {a0: 0xf7b142d4afab8893, a1: 0xff7f8f5ed90c5bb1, x3: 0x60a17cb6e687ac48}
    run: maddw a0, a1, x3, ->x3
    expect: {x3: 0x57915aeb}
  - name: one register in every source
    given: {a0: -91, x3: 0x1b6ae3bda9250437}
    run: maddw x3, x3, x3, ->a0
    expect: {a0: 0x7f1cc808}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x9fe328a6da04b0e8, a1: 0x43d2850ba9265b1c, a2: -91}
    run: maddw zero, a0, a1, ->a2
    expect: {a2: 0xffffffffa9265b1c}
  - name: SrcR is zero
    given: {a0: 0x89d80653f8adfa90, a1: 0x22c8e5acefe9572a, a2: -91}
    run: maddw a0, zero, a1, ->a2
    expect: {a2: 0xffffffffefe9572a}
  - name: SrcD is zero
    given: {a0: 0x501317b51f930e46, a1: 0xc832819ea6dfa211, a2: -91}
    run: maddw a0, a1, zero, ->a2
    expect: {a2: 0xfffffffffac63ea6}
  - name: RegDst is zero
    given: {a0: 0xe70cc1797cfbb24b, a1: 0xa5e7edd26bd4cc81, a2: 0x4de0a1aa2f9f5275}
    run: maddw a0, a1, a2, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xfe21c27a2d15f673, a1: 0x67da06f32e7b41b0, a2: 0xc5436ee353170231, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      maddw a0, a1, a2, ->discard26
      maddw a0, a1, a2, ->discard29
      maddw a0, a1, a2, ->discard27
      maddw a0, a1, a2, ->discard24
      maddw a0, a1, a2, ->discard25
      maddw a0, a1, a2, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x5755ff0858d781af, a1: 0x380d0a708f281c56, t: [0x9c81a62bce5ea3ec]}
    run: maddw t#1, a0, a1, ->t; maddw t#1, a0, a1, ->t
    expect: {t: [0x141448c, 0x1da816aa, 0x9c81a62bce5ea3ec]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x5c6b5d357c198c52, 0xe0c95cf7ebc317b9, 31]}
    run: maddw t#4, u#2, u#3, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x1f83aba0eac2514e, 25, 0x217668bfb6dcddd7, 27], u: [28, 29]}
    run: maddw t#1, u#3, t#3, ->a0
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [0x122ac4f2a5bc1031, 0x43863d8389d4a07, 30, 31]}
    run: maddw u#1, u#2, t#4, ->a0
