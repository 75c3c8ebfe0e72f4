id: PTO-AVS-AGU-HL-PRF-A-FAULT-001
summary: "HL.PRF.A: hint places, hint reissue, missing entries"
instruction: HL.PRF.A
origin: avs fill, with the model's results
given: {a0: 0x12b270e9943d6719, a2: -91}
run: hl.prf.a.l1 [a0, a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: No address makes a prefetch fault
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
- rule: A program goes on after a prefetch has found no source
  tags: [after-trap]
  cases:
  - name: after a missing t#1
    given: {tpc: 0xf8, sp: 0x200, a0: 0x7a0, a1: 8, handled_traps: 1}
    run: C.BSTART.SYS FALL; ssrset sp, EVBASE_ACR0; C.BSTOP; hl.prf.a.l1 [t#1, a1], ->a2; C.BSTART.SYS FALL; acre 0; hl.prf.a.l1 [a0, a1], ->a2
    expect: {tpc: 0x106, a2: 0x7a8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 0x59bb7f15ffb64875}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.prf.a.l3 [t#1, u#2.neg<<9], ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.prf.a.l3 [t#2, a1.neg<<9], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.prf.a.l3 [t#3, a1.neg<<9], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.prf.a.l3 [t#4, a1.neg<<9], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.prf.a.l3 [u#1, t#2.neg<<9], ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.prf.a.l3 [u#2, a1.neg<<9], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.prf.a.l3 [u#3, a1.neg<<9], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.prf.a.l3 [u#4, a1.neg<<9], ->a2
  - name: SrcR is t#1
    given: {a0: 0x6de0323883647c9, a1: 0xce13b03190b27e87, u: [28, 29, 30, 31]}
    run: hl.prf.a.l1 [u#1, t#1.sw<<24], ->a2
  - name: SrcR is t#2
    given: {a0: 0x6de0323883647c9, a1: 0xce13b03190b27e87, t: [24]}
    run: hl.prf.a.l1 [a0, t#2.sw<<24], ->a2
  - name: SrcR is t#3
    given: {a0: 0x6de0323883647c9, a1: 0xce13b03190b27e87, t: [24, 25]}
    run: hl.prf.a.l1 [a0, t#3.sw<<24], ->a2
  - name: SrcR is t#4
    given: {a0: 0x6de0323883647c9, a1: 0xce13b03190b27e87, t: [24, 25, 26]}
    run: hl.prf.a.l1 [a0, t#4.sw<<24], ->a2
  - name: SrcR is u#1
    given: {a0: 0x6de0323883647c9, a1: 0xce13b03190b27e87, t: [24, 25, 26, 27]}
    run: hl.prf.a.l1 [t#1, u#1.sw<<24], ->a2
  - name: SrcR is u#2
    given: {a0: 0x6de0323883647c9, a1: 0xce13b03190b27e87, u: [28]}
    run: hl.prf.a.l1 [a0, u#2.sw<<24], ->a2
  - name: SrcR is u#3
    given: {a0: 0x6de0323883647c9, a1: 0xce13b03190b27e87, u: [28, 29]}
    run: hl.prf.a.l1 [a0, u#3.sw<<24], ->a2
  - name: SrcR is u#4
    given: {a0: 0x6de0323883647c9, a1: 0xce13b03190b27e87, u: [28, 29, 30]}
    run: hl.prf.a.l1 [a0, u#4.sw<<24], ->a2
