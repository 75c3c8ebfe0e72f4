id: PTO-AVS-SCALAR-LW-SMAX-PRECISE-001
summary: LW.SMAX leaves no effect when it faults
instruction: LW.SMAX
origin: avs fill, with the model's results
run: lw.smax.aqf [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x59d, a1: 0x59756b51, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x59d: fdc46951}}
    run: lw.smax.aq [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x59d}
  - name: off by 2
    given: {a0: 0x7ae, a1: 0x5f04a413, memory: {0x7ae: f0307e57}}
    expect: {fault: DataAlignment, address: 0x7ae}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x7f382ed7}
    run: lw.smax [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x629f1f8a}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x7b2097e0, ring: 2, memory: {0xc00: 059be077}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000000000610, a1: 0x787e8dd5}
    run: lw.smax.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000610}
  - name: the top of the address space
    given: {a0: -4, a1: 0x7dce4288}
    run: lw.smax [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x73d935b4, 30, 31], memory: {0xa34: ba09af73}}
    run: lw.smax.f [t#1], u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0xa74, 25, 26, 27], u: [28, 29, 30], memory: {0xa74: 68916a57}}
    run: lw.smax.aqf [t#1], u#4, ->a0
