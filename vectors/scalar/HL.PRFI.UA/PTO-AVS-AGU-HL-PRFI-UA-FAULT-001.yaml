id: PTO-AVS-AGU-HL-PRFI-UA-FAULT-001
summary: HL.PRFI.UA faults on a missing source, but on no address
instruction: HL.PRFI.UA
origin: avs fill, with the model's results
run: hl.prfi.ua.l1 [a0, 0], ->a1
cases:
- rule: No address makes a prefetch fault
  given: {a1: -91}
  cases:
  - name: an odd address
    given: {a0: 0x401}
    expect: {a1: 0x401}
  - name: past the end
    given: {a0: 0x1000}
    expect: {a1: 0x1000}
  - name: the top of the address space
    given: {a0: -1}
    expect: {a1: -1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.prfi.ua.l3 [t#1, 0xfc45], ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.prfi.ua.l3 [u#1, 0x5c64], ->a0
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: hl.prfi.ua.l2 [t#4, -0x78e4], ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: hl.prfi.ua.l2 [u#4, 0xd94b], ->a0
