id: PTO-AVS-AGU-PRFI-U-FAULT-001
summary: "PRFI.U: hint places, hint reissue, missing entries"
instruction: PRFI.U
origin: avs fill, with the model's results
given: {a0: 0x29ca034de384f390}
run: prfi.u [a0, 0]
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
    given: {tpc: 0xf8, sp: 0x200, a0: 0x450, handled_traps: 1}
    run: C.BSTART.SYS FALL; ssrset sp, EVBASE_ACR0; C.BSTOP; prfi.u [t#1, 8]; C.BSTART.SYS FALL; acre 0; prfi.u [a0, 8]
    expect: {tpc: 0x104}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: prfi.u [t#1, 0x6f7], unused=2
  - name: SrcL is t#2
    given: {t: [24]}
    run: prfi.u [t#2, 0x6f7], unused=2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: prfi.u [t#3, 0x6f7], unused=2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: prfi.u [t#4, 0x6f7], unused=2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: prfi.u [u#1, 0x6f7], unused=2
  - name: SrcL is u#2
    given: {u: [28]}
    run: prfi.u [u#2, 0x6f7], unused=2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: prfi.u [u#3, 0x6f7], unused=2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: prfi.u [u#4, 0x6f7], unused=2
