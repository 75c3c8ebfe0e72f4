id: PTO-AVS-AGU-HL-SDI-PO-FAULT-001
summary: HL.SDI.PO leaves no effect when it faults
instruction: HL.SDI.PO
origin: avs fill, with the model's results
run: hl.sdi.po a0, [a1, 0], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0xbbb1496338d28af0, a1: 0x9b9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sdi.po a0, [a1, -5], ->t
    expect: {fault: DataAlignment, address: 0x9b9}
  - name: off by 2
    given: {a0: 0x1a15a50e239811f1, a1: 0x462}
    run: hl.sdi.po a0, [a1, -8], ->a2
    expect: {fault: DataAlignment, address: 0x462}
  - name: off by 4
    given: {a0: 0x6c17db808e43d0cc, a1: 0x584}
    run: hl.sdi.po a0, [a1, 4], ->a2
    expect: {fault: DataAlignment, address: 0x584}
  - name: misaligned and out of reach
    given: {a0: 0x3a7d278897345e64, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xe5184160d783945b, a1: 0x1000}
    run: hl.sdi.po a0, [a1, -13], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xa6d828770f145d60, a1: 0xc00, ring: 2}
    run: hl.sdi.po a0, [a1, 7], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xdb434207cfcc376a, a1: 0x2000000000930}
    run: hl.sdi.po a0, [a1, 9], ->a2
    expect: {fault: DataPage, address: 0x2000000000930}
  - name: the top of the address space
    given: {a0: 0x2fa2ed06e39e7c57, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x4a0, 30, 31], memory: {0x4a0: d98ae042563183fb}}
    run: hl.sdi.po t#3, [u#2, -7], ->a0
  - name: SrcR finds no u#1
    given: {t: [0xf8e42f335d2425dc, 25, 26, 27], memory: {0x440: ef4f29e5583fbe10}}
    run: hl.sdi.po t#1, [u#1, 14], ->a0
