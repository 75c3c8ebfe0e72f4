id: PTO-AVS-AGU-HL-PRFI-UA-FAULT-001
summary: "HL.PRFI.UA: hint places, hint reissue, missing entries"
instruction: HL.PRFI.UA
origin: avs fill, with the model's results
given: {a0: 0xc23bbf5013f0693, a1: -91}
run: hl.prfi.ua.l1 [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: No address makes a prefetch fault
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
- rule: A program goes on after a prefetch has found no source
  tags: [after-trap]
  cases:
  - name: after a missing t#1
    given: {tpc: 0xf8, sp: 0x200, a0: 0x830, handled_traps: 1}
    run: C.BSTART.SYS FALL; ssrset sp, EVBASE_ACR0; C.BSTOP; hl.prfi.ua.l1 [t#1, 8], ->a1; C.BSTART.SYS FALL; acre 0; hl.prfi.ua.l1 [a0, 8], ->a1
    expect: {tpc: 0x106, a1: 0x838}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.prfi.ua.l2 [t#1, -0x528a], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.prfi.ua.l2 [t#2, -0x528a], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.prfi.ua.l2 [t#3, -0x528a], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.prfi.ua.l2 [t#4, -0x528a], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.prfi.ua.l2 [u#1, -0x528a], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.prfi.ua.l2 [u#2, -0x528a], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.prfi.ua.l2 [u#3, -0x528a], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.prfi.ua.l2 [u#4, -0x528a], ->a1
