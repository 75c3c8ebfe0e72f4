id: PTO-AVS-AGU-HL-LDI-ALIAS-001
summary: HL.LDI takes its operands from any register or queue, even one that it writes
instruction: HL.LDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x508], u: [28, 29, 30, 31], memory: {0x4d8: f5d26ee21fe55984}}
    run: hl.ldi [t#4, -6], ->u
    expect: {u: [0x8459e51fe26ed2f5, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x6c8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x6a8: bfc868cd61b73216}}
    run: hl.ldi [u#4, -4], ->t
    expect: {t: [0x1632b761cd68c8bf, 24, 25, 26]}
  - name: U to U
    given: {u: [0x928], memory: {0x920: 450bf60f494f4608}}
    run: hl.ldi [u#1, -1], ->u
    expect: {u: [0x8464f490ff60b45, 0x928]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x580, memory: {0x5d8: 959b055964291aab}}
    run: hl.ldi [x3, 11], ->x3
    expect: {x3: 0xab1a296459059b95}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x5b8: eb0b780e99ab1cd0}}
    run: hl.ldi [zero, 183], ->a0
    expect: {a0: 0xd01cab990e780beb}
  - name: RegDst is zero
    given: {a0: 0x6b8, memory: {0x658: d3e9fe8a41c2ba23}}
    run: hl.ldi [a0, -12], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x518, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4e0: d977270c363f3119}}
    run: |
      hl.ldi [a0, -7], ->discard28
      hl.ldi [a0, -7], ->discard27
      hl.ldi [a0, -7], ->discard29
      hl.ldi [a0, -7], ->discard24
      hl.ldi [a0, -7], ->discard25
      hl.ldi [a0, -7], ->discard26
    expect: {}
