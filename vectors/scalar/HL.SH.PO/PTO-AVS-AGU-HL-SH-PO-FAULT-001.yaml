id: PTO-AVS-AGU-HL-SH-PO-FAULT-001
summary: HL.SH.PO leaves no effect when it faults
instruction: HL.SH.PO
origin: avs fill, with the model's results
run: hl.sh.po a0, [a1, a2<<1], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x13b26fbef8751881, a1: 0x77b, a2: 15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sh.po a0, [a1, a2<<1], ->t
    expect: {fault: DataAlignment, address: 0x77b}
  - name: misaligned and out of reach
    given: {a0: 0xfa7ca274d03f21b8, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xf2f5cbe69d52dbe0, a1: 0x1000, a2: -6}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x97fafda3debf3ff, a1: 0xc00, a2: -3, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xeff7cabf4638d0dc, a1: 0x1000000978, a2: 6}
    expect: {fault: DataPage, address: 0x1000000978}
  - name: the top of the address space
    given: {a0: 0xf202b481bf82bf76, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0xace, -7, 31], memory: {0xace: 6563}}
    run: hl.sh.po t#1, [u#2, u#3<<1], ->a0
  - name: SrcL finds no u#4
    given: {t: [0xb793d7bf54aa1f06, 25, 8, 27], u: [28, 29, 30], memory: {0x9c8: 3940}}
    run: hl.sh.po t#1, [u#4, t#3<<1], ->a0
  - name: SrcR finds no t#2
    given: {t: [24], u: [0xc2f215ffad9122f6, 0x740, 30, 31], memory: {0x740: 0785}}
    run: hl.sh.po u#1, [u#2, t#2<<1], ->a0
