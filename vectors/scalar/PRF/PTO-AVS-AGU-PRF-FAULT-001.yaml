id: PTO-AVS-AGU-PRF-FAULT-001
summary: "PRF: hint places, hint reissue, missing entries"
instruction: PRF
origin: avs fill, with the model's results
given: {a0: 0xa955dfac94d7a9a2}
run: prf [a0, a1]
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
    given: {tpc: 0xf8, sp: 0x200, a0: 0x840, a1: 8, handled_traps: 1}
    run: C.BSTART.SYS FALL; ssrset sp, EVBASE_ACR0; C.BSTOP; prf [t#1, a1]; C.BSTART.SYS FALL; acre 0; prf [a0, a1]
    expect: {tpc: 0x104}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 0xfa4557326d16803d}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: prf [t#1, u#2<<6], unused=14
  - name: SrcL is t#2
    given: {t: [24]}
    run: prf [t#2, a1<<6], unused=14
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: prf [t#3, a1<<6], unused=14
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: prf [t#4, a1<<6], unused=14
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: prf [u#1, t#2<<6], unused=14
  - name: SrcL is u#2
    given: {u: [28]}
    run: prf [u#2, a1<<6], unused=14
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: prf [u#3, a1<<6], unused=14
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: prf [u#4, a1<<6], unused=14
  - name: SrcR is t#1
    given: {a0: 0xd84682094cb8a0e0, a1: 0x257375ffd1a3963f, u: [28, 29, 30, 31]}
    run: prf [u#1, t#1.neg], unused=23
  - name: SrcR is t#2
    given: {a0: 0xd84682094cb8a0e0, a1: 0x257375ffd1a3963f, t: [24]}
    run: prf [a0, t#2.neg], unused=23
  - name: SrcR is t#3
    given: {a0: 0xd84682094cb8a0e0, a1: 0x257375ffd1a3963f, t: [24, 25]}
    run: prf [a0, t#3.neg], unused=23
  - name: SrcR is t#4
    given: {a0: 0xd84682094cb8a0e0, a1: 0x257375ffd1a3963f, t: [24, 25, 26]}
    run: prf [a0, t#4.neg], unused=23
  - name: SrcR is u#1
    given: {a0: 0xd84682094cb8a0e0, a1: 0x257375ffd1a3963f, t: [24, 25, 26, 27]}
    run: prf [t#1, u#1.neg], unused=23
  - name: SrcR is u#2
    given: {a0: 0xd84682094cb8a0e0, a1: 0x257375ffd1a3963f, u: [28]}
    run: prf [a0, u#2.neg], unused=23
  - name: SrcR is u#3
    given: {a0: 0xd84682094cb8a0e0, a1: 0x257375ffd1a3963f, u: [28, 29]}
    run: prf [a0, u#3.neg], unused=23
  - name: SrcR is u#4
    given: {a0: 0xd84682094cb8a0e0, a1: 0x257375ffd1a3963f, u: [28, 29, 30]}
    run: prf [a0, u#4.neg], unused=23
