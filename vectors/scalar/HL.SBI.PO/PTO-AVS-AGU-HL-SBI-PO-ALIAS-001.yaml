id: PTO-AVS-AGU-HL-SBI-PO-ALIAS-001
summary: HL.SBI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SBI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x124e686d2890b2f7], u: [28, 29, 0x506, 31], memory: {0x506: 25}}
    run: hl.sbi.po t#4, [u#3, -10], ->u
    expect: {u: [0x4fc, 28, 29, 0x506], memory: {0x506: f7}}
  - name: U to T
    given: {t: [24, 25, 26, 0x478], u: [28, 29, 0x391b418c2131327, 31], memory: {0x478: af}}
    run: hl.sbi.po u#3, [t#4, -4], ->t
    expect: {t: [0x474, 24, 25, 26], memory: {0x478: 27}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x964, s0: 0xdf84e6fa845c88cf, memory: {0x964: 03}}
    run: hl.sbi.po s0, [a0, -9], ->s0
    expect: {s0: 0x95b, memory: {0x964: cf}}
  - name: RegDst is SrcR
    given: {a0: 0x7e4728a3e25e229a, s0: 0x76d, memory: {0x76d: c5}}
    run: hl.sbi.po a0, [s0, 7], ->s0
    expect: {s0: 0x774, memory: {0x76d: 9a}}
  - name: one register in every source
    given: {a0: -91, s0: 0x6fd, memory: {0x6fd: 13}}
    run: hl.sbi.po s0, [s0, -2], ->a0
    expect: {a0: 0x6fb, memory: {0x6fd: fd}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xa25, a1: -91, memory: {0xa25: 79}}
    run: hl.sbi.po zero, [a0, 10], ->a1
    expect: {a1: 0xa2f, memory: {0xa25: 00}}
  - name: RegDst is zero
    given: {a0: 0xded795baaa944b73, a1: 0xadd, memory: {0xadd: b5}}
    run: hl.sbi.po a0, [a1, -2], ->zero
    expect: {memory: {0xadd: 73}}
  - name: RegDst discards
    given: {a0: 0x96bf3c298591f8cb, a1: 0x81c, memory: {0x81c: 05}}
    run: hl.sbi.po a0, [a1, -7], ->discard25
    expect: {memory: {0x81c: cb}}
