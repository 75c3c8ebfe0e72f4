id: PTO-AVS-AGU-HL-PRF-FAULT-001
summary: "HL.PRF: hint places, hint reissue, missing entries"
instruction: HL.PRF
origin: avs fill, with the model's results
given: {a0: 0x8717cc6c4ef53868}
run: hl.prf.l1 [a0, a1]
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
    given: {tpc: 0xf8, sp: 0x200, a0: 0x490, a1: 8, handled_traps: 1}
    run: C.BSTART.SYS FALL; ssrset sp, EVBASE_ACR0; C.BSTOP; hl.prf.l1 [t#1, a1]; C.BSTART.SYS FALL; acre 0; hl.prf.l1 [a0, a1]
    expect: {tpc: 0x106}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 0xf4385b6be000f2f5}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.prf.l1 [t#1, u#2.uw<<11]
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.prf.l1 [t#2, a1.uw<<11]
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.prf.l1 [t#3, a1.uw<<11]
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.prf.l1 [t#4, a1.uw<<11]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.prf.l1 [u#1, t#2.uw<<11]
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.prf.l1 [u#2, a1.uw<<11]
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.prf.l1 [u#3, a1.uw<<11]
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.prf.l1 [u#4, a1.uw<<11]
  - name: SrcR is t#1
    given: {a0: 0x240f713be824677a, a1: 0x86c6fcd06e4dfee2, u: [28, 29, 30, 31]}
    run: hl.prf.l1 [u#1, t#1<<31]
  - name: SrcR is t#2
    given: {a0: 0x240f713be824677a, a1: 0x86c6fcd06e4dfee2, t: [24]}
    run: hl.prf.l1 [a0, t#2<<31]
  - name: SrcR is t#3
    given: {a0: 0x240f713be824677a, a1: 0x86c6fcd06e4dfee2, t: [24, 25]}
    run: hl.prf.l1 [a0, t#3<<31]
  - name: SrcR is t#4
    given: {a0: 0x240f713be824677a, a1: 0x86c6fcd06e4dfee2, t: [24, 25, 26]}
    run: hl.prf.l1 [a0, t#4<<31]
  - name: SrcR is u#1
    given: {a0: 0x240f713be824677a, a1: 0x86c6fcd06e4dfee2, t: [24, 25, 26, 27]}
    run: hl.prf.l1 [t#1, u#1<<31]
  - name: SrcR is u#2
    given: {a0: 0x240f713be824677a, a1: 0x86c6fcd06e4dfee2, u: [28]}
    run: hl.prf.l1 [a0, u#2<<31]
  - name: SrcR is u#3
    given: {a0: 0x240f713be824677a, a1: 0x86c6fcd06e4dfee2, u: [28, 29]}
    run: hl.prf.l1 [a0, u#3<<31]
  - name: SrcR is u#4
    given: {a0: 0x240f713be824677a, a1: 0x86c6fcd06e4dfee2, u: [28, 29, 30]}
    run: hl.prf.l1 [a0, u#4<<31]
