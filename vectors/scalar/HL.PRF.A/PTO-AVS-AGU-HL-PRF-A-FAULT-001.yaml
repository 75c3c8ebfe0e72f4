id: PTO-AVS-AGU-HL-PRF-A-FAULT-001
summary: HL.PRF.A faults on a missing source, but on no address
instruction: HL.PRF.A
origin: avs fill, with the model's results
run: hl.prf.a.l1 [a0, a1], ->a2
cases:
- rule: No address makes a prefetch fault
  given: {a2: -91}
  cases:
  - name: an odd address
    given: {a0: 0x401}
    expect: {a2: 0x401}
  - name: past the end
    given: {a0: 0x1000}
    expect: {a2: 0x1000}
  - name: the top of the address space
    given: {a0: -1}
    expect: {a2: -1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x5b11b08a4e6f2d9d, 30, 31]}
    run: hl.prf.a.l3 [t#1, u#2.uw<<13], ->a0
  - name: SrcR finds no u#1
    given: {t: [0xc2e0326d9c2be14c, 25, 26, 27]}
    run: hl.prf.a.l3 [t#1, u#1.sw<<12], ->a0
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x5b7b5e7534e1f16b, 30, 31]}
    run: hl.prf.a.l3 [t#4, u#2.uw<<4], ->a0
  - name: SrcR finds no u#4
    given: {t: [0xcd57f2fecf577ee2, 25, 26, 27], u: [28, 29, 30]}
    run: hl.prf.a.l3 [t#1, u#4<<14], ->a0
