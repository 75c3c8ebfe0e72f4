id: PTO-AVS-SCALAR-HL-DIVW-PAIR-001
summary: HL.DIVW with every sign, zero and overflow
instruction: HL.DIVW
origin: avs fill, with the model's results
run: hl.divw a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x99aaee1d63ea5b0a, a1: 0xdf26c4fd00000193}
    expect: {a2: 0x3f7849, a3: 31}
  - name: positive by negative
    given: {a0: 0xd36a0cbb64cae1e5, a1: 0x3a4e4075fffffef5}
    expect: {a2: 0xffffffffff9f5c29, a3: 0xa8}
  - name: negative by positive
    given: {a0: 0x48b284f9b1f2e18c, a1: 0x9147f60d000001aa}
    expect: {a2: 0xffffffffffd11892, a3: 0xfffffffffffffe98}
  - name: negative by negative
    given: {a0: 0x105f3d7395d0fef0, a1: 0x3fa70dabfffffef2}
    expect: {a2: 0x64ad83, a3: -230}
  - name: "-7 by 2"
    given: {a0: 0x7ad0d65dfffffff9, a1: 0x85d5e92d00000002}
    expect: {a2: -3, a3: -1}
  - name: 7 by -2
    given: {a0: 0xe570b77900000007, a1: 0x60406933fffffffe}
    expect: {a2: -3, a3: 1}
  - name: an exact quotient
    given: {a0: 0x524ca97dffff8533, a1: 0xa8d11fb9000001f3}
    expect: {a2: -63, a3: 0}
  - name: 0 by 1
    given: {a0: 0xd8ab383b00000000, a1: 0xfc1ddc2700000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x32067399ffffffff, a1: 0xbc555b4900000001}
    expect: {a2: -1, a3: 0}
  - name: "-1 by -1"
    given: {a0: 0x3339d9c3ffffffff, a1: 0x4afda401ffffffff}
    expect: {a2: 1, a3: 0}
  - name: "-2 by -1"
    given: {a0: 0x18f50a0ffffffffe, a1: 0x22fd7373ffffffff}
    expect: {a2: 2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: 0x6e92fcd1ffffffff, a1: 0xbae6b4db7fffffff}
    expect: {a2: 0, a3: -1}
  - name: the largest by 2
    given: {a0: 0x8befbd677fffffff, a1: 0xfecca3f500000002}
    expect: {a2: 0x3fffffff, a3: 1}
  - name: the largest by itself
    given: {a0: 0x8b1705697fffffff, a1: 0xbd1e8d5d7fffffff}
    expect: {a2: 1, a3: 0}
  - name: the largest by the smallest
    given: {a0: 0x87f790d97fffffff, a1: 0x67b2d67980000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by 1
    given: {a0: 0x4a1c4a8580000000, a1: 0xec09bb8100000001}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: the smallest by 3
    given: {a0: 0x40a2c0fb80000000, a1: 0xddcf31a100000003}
    expect: {a2: 0xffffffffd5555556, a3: -2}
  - name: a wide divisor
    given: {a0: 0xaa3479af6d8e324a, a1: 0x990b47eb004748a3}
    expect: {a2: 0x189, a3: 0x1fb00f}
  - name: a small negative by a larger
    given: {a0: 0x55b24bf3fffffffd, a1: 0xcccb757b00000007}
    expect: {a2: 0, a3: -3}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: -1, a3: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1, a3: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0, a3: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xa7c0ee1300000000, a1: 0xbb5324f300000000}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: 0xe97205bffffffff, a1: 0x986a00cb00000000}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0x98062cbf7fffffff, a1: 0xa94c8f0300000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by -1
    given: {a0: 0x7d9d171780000000, a1: 0x69f6a4fffffffff}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: the smallest by 0
    given: {a0: 0xffffffff80000000}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 0, a3: 7}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x916daa80cddb539f], u: [28, 29, 30, 0x47e0]}
    run: hl.divw t#4, u#4, ->u, t
    expect: {t: [0xffffffffffffc09f, 24, 25, 26], u: [0xffffffffffff4d68, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5feb], u: [28, 29, 30, 0xae2a29df4a57c507], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.divw u#4, t#4, ->t, u
    expect: {t: [0xc66a, 24, 25, 26], u: [0x4bb9, 28, 29, 30]}
  - name: U to U
    given: {u: [0x384de7368ed5633d, 0x5e08]}
    run: hl.divw u#1, u#2, ->u, u
    expect: {u: [0xffffffffffffd3fd, 0xfffffffffffecbe8, 0x384de7368ed5633d, 0x5e08]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x7e50, a1: -91, x3: 0x62cd4125db73cd06}
    run: hl.divw x3, a0, ->x3, a1
    expect: {a1: 0xffffffffffffcea6, x3: 0xffffffffffffb5ee}
  - name: RegDst1 is SrcR
    given: {a0: 0x8016b73ca903162f, a1: -91, x3: 0x5393}
    run: hl.divw a0, x3, ->a1, x3
    expect: {a1: 0xfffffffffffef58c, x3: 0xffffffffffffb2cb}
  - name: RegDst1 is SrcL
    given: {a0: 0x43a7, a1: -91, x3: 0x685aac4f4dbb4ad0}
    run: hl.divw x3, a0, ->a1, x3
    expect: {a1: 0x12623, x3: 0x40fb}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xcbd8e423431af4f0}
    run: hl.divw x3, x3, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0xb34715f96b030cf1, a1: 0x577c, x3: -91}
    run: hl.divw a0, a1, ->x3, x3
    expect: {x3: 0x2381}
  - name: both results to one queue
    given: {a0: 0xe79724370da5beee, a1: 0x6afc}
    run: hl.divw a0, a1, ->t, t
    expect: {t: [0x98e, 0x20a8]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6057, a1: -91, a2: -91}
    run: hl.divw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x45ba2ee99e176c96, a1: -91, a2: -91}
    run: hl.divw a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0xffffffff9e176c96}
  - name: RegDst0 is zero
    given: {a0: 0x58ca8367cbd54c76, a1: 0x57e7, a2: -91}
    run: hl.divw a0, a1, ->zero, a2
    expect: {a2: 0xffffffffffffee51}
  - name: RegDst1 is zero
    given: {a0: 0xaf8ffabb90c3c26a, a1: 0x64ec, a2: -91}
    run: hl.divw a0, a1, ->a2, zero
    expect: {a2: 0xfffffffffffee5d7}
  - name: discard codes
    given: {a0: 0x8beb54ea1679978e, a1: 0x797b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.divw a0, a1, ->discard25, discard27
      hl.divw a0, a1, ->discard24, discard26
      hl.divw a0, a1, ->discard29, discard28
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x56aa29b460d4bb80, 30, 31]}
    run: hl.divw t#2, u#2, ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0x44123be094cc7713, 25, 26, 27]}
    run: hl.divw t#1, u#1, ->a0, a1
