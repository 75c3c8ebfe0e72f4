id: PTO-AVS-AGU-HL-PRFI-U-FAULT-001
summary: HL.PRFI.U faults on a missing source, but on no address
instruction: HL.PRFI.U
origin: avs fill, with the model's results
run: hl.prfi.u.l1 [a0, 0]
cases:
- rule: No address makes a prefetch fault
  expect: {}
  cases:
  - name: an odd address
    given: {a0: 0x401}
  - name: past the end
    given: {a0: 0x1000}
  - name: the top of the address space
    given: {a0: -1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.prfi.u.l1 [t#1, -0x2339]
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.prfi.u.l3 [u#1, -0x2e26]
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: hl.prfi.u.l2 [t#4, -0x90a6]
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: hl.prfi.u.l2 [u#4, 0x7c63]
