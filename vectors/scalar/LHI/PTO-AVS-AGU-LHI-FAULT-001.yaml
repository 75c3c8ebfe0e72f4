id: PTO-AVS-AGU-LHI-FAULT-001
summary: "LHI: faults, reissue, missing entries"
instruction: LHI
origin: avs fill, with the model's results
given: {a0: 0x8fe, a1: -91}
run: lhi [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x9f3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x9d9: 2bf7}}
    run: lhi [a0, -13], ->t
    expect: {fault: DataAlignment, address: 0x9d9}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1004}
    run: lhi [a0, -2], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc1e, ring: 2, memory: {0xc00: 3b0c}}
    run: lhi [a0, -15], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000009ce}
    run: lhi [a0, 5], ->a1
    expect: {fault: DataPage, address: 0x1000009d8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000009ce}
    run: lhi [a0, 5], ->a1
    expect: {fault: DataPage, address: 0x80000000000009d8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8009be}
    run: lhi [a0, 13], ->a1
    expect: {fault: DataPage, address: 0x8009d8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x792, a0: 0x793, a2: 0x200, handled_traps: 1, memory: {0x778: 8f82}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lhi [a0, -13], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lhi [a0, -13], ->a1
    expect: {tpc: 0x104, a0: 0x792, a1: 0xffffffffffff828f}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x8e6: bf3d}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lhi [t#1, -12], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: lhi [t#2, -12], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lhi [t#3, -12], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lhi [t#4, -12], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lhi [u#1, -12], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: lhi [u#2, -12], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lhi [u#3, -12], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lhi [u#4, -12], ->a1
