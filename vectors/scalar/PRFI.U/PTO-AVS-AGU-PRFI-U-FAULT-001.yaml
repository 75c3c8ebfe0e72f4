id: PTO-AVS-AGU-PRFI-U-FAULT-001
summary: PRFI.U faults on a missing source, but on no address
instruction: PRFI.U
origin: avs fill, with the model's results
run: prfi.u [a0, 0]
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
    run: prfi.u [t#1, -69], unused=25
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: prfi.u [u#1, -0x467], unused=12
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: prfi.u [t#4, 0x1fc], unused=28
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: prfi.u [u#4, -0x716], unused=1
