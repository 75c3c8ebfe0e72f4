id: PTO-AVS-SCALAR-HL-MADDW-ACCUMULATE-001
summary: HL.MADDW at the limits of its factors and its addend
instruction: HL.MADDW
origin: avs fill, with the model's results
run: hl.maddw a0, a1, a2, ->a3, a4
cases:
- rule: The product plus SrcD, all signed, is given whole, its low half first. Only low words count, and a result is sign-extended
  given: {a3: -91, a4: -91}
  cases:
  - name: zeros
    given: {a0: 0xdd693bb300000000, a1: 0x974cdc2900000000, a2: 0x9c2f157500000000}
    expect: {a3: 0, a4: 0}
  - name: all ones
    given: {a0: 0x3a028ac3ffffffff, a1: 0x1f39e6e5ffffffff, a2: 0x2c00bd1fffffffff}
    expect: {a3: 0, a4: 0}
  - name: 0 and -1
    given: {a0: 0x9d715a6900000000, a1: 0x2a0b5667ffffffff, a2: 0xdf9a3b7b00000001}
    expect: {a3: 1, a4: 0}
  - name: "-1 and 0"
    given: {a0: 0x50097bdfffffffff, a1: 0x8ac7593300000000, a2: 0xdad8b6817fffffff}
    expect: {a3: 0x7fffffff, a4: 0}
  - name: "-1 and 1"
    given: {a0: 0x2df28e45ffffffff, a1: 0xf92a7ad900000001, a2: 0x3bd90df980000000}
    expect: {a3: 0x7fffffff, a4: -1}
  - name: the largest and 1
    given: {a0: 0xe44c50137fffffff, a1: 0x9329269b00000001, a2: 0xf817c22f00000000}
    expect: {a3: 0x7fffffff, a4: 0}
  - name: the largest and the smallest
    given: {a0: 0xb6f31a197fffffff, a1: 0x5f47f2380000000, a2: 0x12db55bdffffffff}
    expect: {a3: 0x7fffffff, a4: 0xffffffffc0000000}
  - name: the smallest and the largest
    given: {a0: 0x7aca1ccb80000000, a1: 0xb86ad46d7fffffff, a2: 0xea724f4500000001}
    expect: {a3: 0xffffffff80000001, a4: 0xffffffffc0000000}
  - name: equal upper halves
    given: {a0: 0xf339b5db055c7fff, a1: 0xff85ed99055c8001, a2: 0x920f8fcd7fffffff}
    expect: {a3: 0xffffffffbffffffe, a4: 0x1cbe6c}
  - name: positive and negative
    given: {a0: 0x8fd28a1372389d3d, a1: 0x38ba700383c9d34c, a2: 0x7501c6df80000000}
    expect: {a3: 0xffffffffbe4cf51c, a4: 0xffffffffc89467f2}
  - name: negative and positive
    given: {a0: 0x1a8dd541b2346ac7, a1: 0x81e8ecb15de3642d, a2: 0x8333509500000000}
    expect: {a3: 0xffffffffc66180fb, a4: 0xffffffffe377f0d3}
  - name: 1 and -1
    given: {a0: 0xe1492f9b00000001, a1: 0x5b737d2dffffffff, a2: 0x3f42063fffffffff}
    expect: {a3: -2, a4: -1}
  - name: "-1 and 2"
    given: {a0: 0x63100515ffffffff, a1: 0xabaea4e500000002, a2: 0xc415e67f00000001}
    expect: {a3: -1, a4: -1}
  - name: the smallest and -1
    given: {a0: 0x7124340980000000, a1: 0x46e863ebffffffff, a2: 0xb3d49a937fffffff}
    expect: {a3: -1, a4: 0}
  - name: the smallest twice
    given: {a0: 0x634d68d380000000, a1: 0x75bc115380000000, a2: 0x27524a6780000000}
    expect: {a3: 0xffffffff80000000, a4: 0x3fffffff}
  - name: the largest twice
    given: {a0: 0xd023395b7fffffff, a1: 0xb92aa2e77fffffff, a2: 0xb03ce31900000000}
    expect: {a3: 1, a4: 0x3fffffff}
  - name: both negative
    given: {a0: 0x21ef08faa5c5201, a1: 0x3743a91fae3b66d2, a2: 0x5cdd186bffffffff}
    expect: {a3: 0x1ca2aad1, a4: 0x1b5a8e9d}
  - name: a carry into the high half
    given: {a0: 0xdf51349500000003, a1: 0x9a5931733fffffff, a2: 0xa552e5357fffffff}
    expect: {a3: 0x3ffffffc, a4: 1}
  - name: a borrow from the high half
    given: {a0: 0xfa36296d00010000, a1: 0xefa4f4bb00010000, a2: 0x6f5b682fffffffff}
    expect: {a3: -1, a4: 0}
  - name: any addend
    given: {a0: 0xc2f5e4196c93d469, a1: 0x5838ed0f90acbfab, a2: 0x2fc2b367a9bc6ef3}
    expect: {a3: 0x4281a816, a4: 0xffffffffd0c897af}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1, a2: 1}
    expect: {a3: 0xffffffff80000000, a4: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1, a2: 1}
    expect: {a3: 0, a4: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000, a2: 1}
    expect: {a3: 1, a4: 0x40000000}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1, a2: 1}
    expect: {a3: 0xffffffff80000001, a4: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1, a2: 1}
    expect: {a3: 1, a4: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000, a2: 1}
    expect: {a3: 1, a4: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000, a2: 1}
    expect: {a3: 1, a4: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000, a2: 1}
    expect: {a3: 1, a4: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 0xa42a7a4928db6a89, 0x728160a48e8ea594], u: [28, 29, 30, 0x23ab8737a7c97e4e]}
    run: hl.maddw t#4, u#4, t#3, ->u, t
    expect: {t: [0x27171e77, 24, 25, 0xa42a7a4928db6a89], u: [0x5b04b5a1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xef02f912900663b], u: [28, 0x3b83171ec4bdbbc1, 30, 0x8834374c90d524b3], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.maddw u#4, t#4, u#2, ->t, u
    expect: {t: [0xffffffffbd7c8302, 24, 25, 26], u: [0xffffffffee31f67b, 28, 0x3b83171ec4bdbbc1, 30]}
  - name: U to U
    given: {u: [0x3dd60e802415ee91, 0x87eb719529b0a557, 0x6d6adc355c0179f9]}
    run: hl.maddw u#1, u#2, u#3, ->u, u
    expect: {u: [0x5e06997, 0xfffffffffee90240, 0x3dd60e802415ee91, 0x87eb719529b0a557]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xfb84c4275cee6840, a1: 0xfa88d80abcedf9e8, a2: -91, x3: 0x6db6728961b3c539}
    run: hl.maddw x3, a0, a1, ->x3, a2
    expect: {a2: 0x237797cb, x3: 0x8fc7028}
  - name: RegDst1 is SrcR
    given: {a0: 0xb417fce00f4c68a0, a1: 0xb13d2ad94ff40e2c, a2: -91, x3: 0xee383e9c4ebcfe92}
    run: hl.maddw a0, x3, a1, ->a2, x3
    expect: {a2: 0x6ed6796c, x3: 0x4b49334}
  - name: RegDst0 is SrcD
    given: {a0: 0xe10e579d463c6b0d, a1: 0x5841a84bc29b162f, a2: -91, x3: 0x67795fb313d683b9}
    run: hl.maddw a0, a1, x3, ->x3, a2
    expect: {a2: 0xffffffffef27eabd, x3: 0xffffffffd500491c}
  - name: RegDst1 is SrcL
    given: {a0: 0xe13567e2a3b076a2, a1: 0x1eca939c9ce11418, a2: -91, x3: 0x6889bb7514f268ec}
    run: hl.maddw x3, a0, a1, ->a2, x3
    expect: {a2: 0xe44170, x3: 0xfffffffff872603f}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x2cba0489c89b2137}
    run: hl.maddw x3, x3, x3, ->a0, a1
    expect: {a0: 0xfffffffff5845b08, a1: 0xbfc7f78}
  - name: both results to one register
    given: {a0: 0xa71f3229be34eee0, a1: 0xb8822c170296d17, a2: 0xc04fed322a3a3256, x3: -91}
    run: hl.maddw a0, a1, a2, ->x3, x3
    expect: {x3: 0xffffffffe32c82f3}
  - name: both results to one queue
    given: {a0: 0xa44f50178774d862, a1: 0x7a8dca738e13613b, a2: 0x6a04e33c7e7b915e}
    run: hl.maddw a0, a1, a2, ->t, t
    expect: {t: [0x35a4d788, 0x67ac91f4]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x798a7ec8d1b02f2a, a1: 0x1f240a567737f754, a2: -91, a3: -91}
    run: hl.maddw zero, a0, a1, ->a2, a3
    expect: {a2: 0x7737f754, a3: 0}
  - name: SrcR is zero
    given: {a0: 0x369af26af1597e57, a1: 0x5f9ac5cd78472286, a2: -91, a3: -91}
    run: hl.maddw a0, zero, a1, ->a2, a3
    expect: {a2: 0x78472286, a3: 0}
  - name: SrcD is zero
    given: {a0: 0xbabe293036ece5ed, a1: 0x4d99ff75572635ab, a2: -91, a3: -91}
    run: hl.maddw a0, a1, zero, ->a2, a3
    expect: {a2: 0x6805a64f, a3: 0x12b2b4d1}
  - name: RegDst0 is zero
    given: {a0: 0x7855a1c95ac64441, a1: 0x7e35b0bab57f7aa, a2: 0x3f2e67bc87260787, a3: -91}
    run: hl.maddw a0, a1, a2, ->zero, a3
    expect: {a3: 0xffffffffe1fb5c88}
  - name: RegDst1 is zero
    given: {a0: 0x702024d5753077f3, a1: 0xae97d67f16d17709, a2: 0xce6474750500cfb6, a3: -91}
    run: hl.maddw a0, a1, a2, ->a3, zero
    expect: {a3: 0x7ad9fc41}
  - name: discard codes
    given: {a0: 0x6bf10b1cbe524564, a1: 0x7b1c558d0f6a1674, a2: 0x4d882ada7123ba7a, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.maddw a0, a1, a2, ->discard24, discard26
      hl.maddw a0, a1, a2, ->discard28, discard25
      hl.maddw a0, a1, a2, ->discard29, discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x9cf8b19631993186, a1: 0x37aaa97fc5857641, t: [0xc5c787ca772a06ce]}
    run: hl.maddw t#1, a0, a1, ->t, t; hl.maddw t#1, a0, a1, ->t, t
    expect: {t: [0x4791824, 0x2c41c911, 0x17165a78, 0xffffffffaff07415]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xbdb81efaad7990b6, 0x4684181702c665c9, 31]}
    run: hl.maddw t#4, u#2, u#3, ->a0, a1
  - name: SrcR finds no u#2
    given: {t: [0xdf039197414551ea, 25, 0xf5bf422d12067a34, 27], u: [28]}
    run: hl.maddw t#1, u#2, t#3, ->a0, a1
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [0x2ae012c0edd403f9, 0x354cef9e695c21fd, 30, 31]}
    run: hl.maddw u#1, u#2, t#3, ->a0, a1
