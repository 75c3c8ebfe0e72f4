id: PTO-AVS-SCALAR-SD-SMIN-FORMS-001
summary: SD.SMIN takes its operands from any register or queue, with any hints
instruction: SD.SMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x5e8], u: [28, 29, 30, 0x52af9aa88db5feb7], memory: {0x5e8: 7c5453bf8adccd66}}
    run: sd.smin.f [t#4], u#4
    expect: {memory: {0x5e8: b7feb58da89aaf52}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x59979273ca8eacf5], u: [28, 29, 30, 0x940], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x940: 030a71925e86476f}}
    run: sd.smin [u#4], t#4
    expect: {memory: {0x940: f5ac8eca73929759}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x668, memory: {0x668: 228b293f20563d5b}}
    run: sd.smin.rlf [x3], x3
    expect: {memory: {0x668: 6806000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x648, memory: {0x648: 293ccb4cf715a670}}
    run: sd.smin.f [a0], zero
    expect: {memory: {0x648: 0000000000000000}}
