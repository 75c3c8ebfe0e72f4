id: PTO-AVS-AGU-LWUI-U-FAULT-001
summary: LWUI.U leaves no effect when it faults
instruction: LWUI.U
origin: avs fill, with the model's results
run: lwui.u [a0, 3], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x571, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lwui.u [a0, -8], ->t
    expect: {fault: DataAlignment, address: 0x569}
  - name: off by 2
    given: {a0: 0x48b}
    expect: {fault: DataAlignment, address: 0x48e}
  - name: misaligned and out of reach
    given: {a0: -1}
    run: lwui.u [a0, 0], ->a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0xffd}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbff, ring: 2}
    run: lwui.u [a0, 1], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x2000000000680}
    run: lwui.u [a0, -8], ->a1
    expect: {fault: DataPage, address: 0x2000000000678}
  - name: the top of the address space
    given: {a0: -4}
    run: lwui.u [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0xa04: a3560ff8}}
    run: lwui.u [t#2, 3], ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x754: 939eeb96}}
    run: lwui.u [u#4, -6], ->a0
