id: PTO-AVS-AGU-HL-LDIP-U-ALIAS-001
summary: HL.LDIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.LDIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x852], u: [28, 29, 30, 31], memory: {0x860: 47a186f5e23a3ac9 4f33815d294f4402}}
    run: hl.ldip.u [t#4, 14], ->u, t
    expect: {t: [0x2444f295d81334f, 24, 25, 26], u: [0xc93a3ae2f586a147, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x939], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x940: 7969b5065d7a6fb6 3b074daebcf65c7b}}
    run: hl.ldip.u [u#4, 7], ->t, u
    expect: {t: [0xb66f7a5d06b56979, 24, 25, 26], u: [0x7b5cf6bcae4d073b, 28, 29, 30]}
  - name: U to U
    given: {u: [0x962], memory: {0x970: f37876ceac3152d8 897f5d9f3839f63b}}
    run: hl.ldip.u [u#1, 14], ->u, u
    expect: {u: [0x3bf639389f5d7f89, 0xd85231acce7678f3, 0x962]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0xa3d, memory: {0xa30: 5dd304beece2ceb4 8d55e6308366b5a6}}
    run: hl.ldip.u [x3, -13], ->x3, a0
    expect: {a0: 0xa6b5668330e6558d, x3: 0xb4cee2ecbe04d35d}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x4ff, memory: {0x4f0: cb0d16948b2d516e 8f608d4ceacef59e}}
    run: hl.ldip.u [x3, -15], ->a0, x3
    expect: {a0: 0x6e512d8b94160dcb, x3: 0x9ef5ceea4c8d608f}
  - name: both results to one register
    given: {a0: 0x9fe, x3: -91, memory: {0x9f8: 8d40155faa6533a1 396a4b9d2d46ac82}}
    run: hl.ldip.u [a0, -6], ->x3, x3
    expect: {x3: 0x82ac462d9d4b6a39}
  - name: both results to one queue
    given: {a0: 0x56c, memory: {0x570: 0140f90fe72e71a1 f1b336f68096009f}}
    run: hl.ldip.u [a0, 4], ->t, t
    expect: {t: [0x9f009680f636b3f1, 0xa1712ee70ff94001]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x970: 8f2d5c06cd21ef3c 07858b19b11ca537}}
    run: hl.ldip.u [zero, 0x970], ->a0, a1
    expect: {a0: 0x3cef21cd065c2d8f, a1: 0x37a51cb1198b8507}
  - name: RegDst0 is zero
    given: {a0: 0x74c, a1: -91, memory: {0x750: f3e5a610fc05ca34 f1a1068e66d225bb}}
    run: hl.ldip.u [a0, 4], ->zero, a1
    expect: {a1: 0xbb25d2668e06a1f1}
  - name: RegDst1 is zero
    given: {a0: 0xa04, a1: -91, memory: {0x9f8: 895b78dcb1c09dec d5521788d14408d8}}
    run: hl.ldip.u [a0, -12], ->a1, zero
    expect: {a1: 0xec9dc0b1dc785b89}
  - name: discard codes
    given: {a0: 0xafd, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaf8: 313408439cc43a88 09cc086bf12047c7}}
    run: |
      hl.ldip.u [a0, -5], ->discard26, discard25
      hl.ldip.u [a0, -5], ->discard24, discard29
      hl.ldip.u [a0, -5], ->discard27, discard28
    expect: {}
