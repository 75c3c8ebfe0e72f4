id: PTO-AVS-AGU-HL-PRFI-U-FAULT-001
summary: "HL.PRFI.U: hint places, hint reissue, missing entries"
instruction: HL.PRFI.U
origin: avs fill, with the model's results
given: {a0: 0xa989f850f33b17bc}
run: hl.prfi.u.l1 [a0, 0]
expect: {fault: IllegalInstruction}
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
- rule: A program goes on after a prefetch has found no source
  tags: [after-trap]
  cases:
  - name: after a missing t#1
    given: {tpc: 0xf8, sp: 0x200, a0: 0xa28, handled_traps: 1}
    run: C.BSTART.SYS FALL; ssrset sp, EVBASE_ACR0; C.BSTOP; hl.prfi.u.l1 [t#1, 8]; C.BSTART.SYS FALL; acre 0; hl.prfi.u.l1 [a0, 8]
    expect: {tpc: 0x106}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.prfi.u.l3 [t#1, 0x9941]
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.prfi.u.l3 [t#2, 0x9941]
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.prfi.u.l3 [t#3, 0x9941]
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.prfi.u.l3 [t#4, 0x9941]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.prfi.u.l3 [u#1, 0x9941]
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.prfi.u.l3 [u#2, 0x9941]
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.prfi.u.l3 [u#3, 0x9941]
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.prfi.u.l3 [u#4, 0x9941]
