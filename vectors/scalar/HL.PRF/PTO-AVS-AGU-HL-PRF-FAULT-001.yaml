id: PTO-AVS-AGU-HL-PRF-FAULT-001
summary: HL.PRF faults on a missing source, but on no address
instruction: HL.PRF
origin: avs fill, with the model's results
run: hl.prf.l1 [a0, a1]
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
    given: {u: [28, 0x2b0c1344bca5c87c, 30, 31]}
    run: hl.prf.l1 [t#1, u#2.neg<<7]
  - name: SrcR finds no u#1
    given: {t: [0xd2c8fa31e78bdf0b, 25, 26, 27]}
    run: hl.prf.l1 [t#1, u#1.neg<<2]
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xe78ae6262eab6150, 30, 31]}
    run: hl.prf.l2 [t#4, u#2<<10]
  - name: SrcR finds no u#4
    given: {t: [0x62e8464af4153502, 25, 26, 27], u: [28, 29, 30]}
    run: hl.prf.l3 [t#1, u#4.sw<<2]
