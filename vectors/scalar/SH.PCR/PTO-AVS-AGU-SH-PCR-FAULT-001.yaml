id: PTO-AVS-AGU-SH-PCR-FAULT-001
summary: "SH.PCR: faults, reissue, missing entries"
instruction: SH.PCR
origin: avs fill, with the model's results
given: {a0: 0x8aa4ae8608c44bfd}
run: sh.pcr a0, [0x100]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x7d3b162867e93504}
    run: sh.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x29f6c2398b79bbbf, ring: 3, memory: {0xc00: 0323}}
    run: sh.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x100000638, a0: 0x144c0f3eb21c1f7a}
    expect: {fault: DataPage, address: 0x100000a38}
  - name: bit 63 set
    given: {tpc: 0x8000000000000638, a0: 0x3890254aa8d90b29}
    expect: {fault: DataPage, address: 0x8000000000000a38}
  - name: another high bit set
    given: {tpc: 0x800000000000638, a0: 0x8d7168ce83335837}
    expect: {fault: DataPage, address: 0x800000000000a38}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x6d0, sp: 0x100, a0: 0xcaf8442ead08ff37, a1: 0x200, handled_traps: 1, memory: {0xa28: 5ba0}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; sh.pcr a0, [0x24a]; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; sh.pcr a0, [0x24a]
    expect: {tpc: 0x104, memory: {0xa28: 37ff}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xa78: f374}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: sh.pcr t#1, [0x25e]
  - name: SrcL is t#2
    given: {t: [24]}
    run: sh.pcr t#2, [0x25e]
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: sh.pcr t#3, [0x25e]
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: sh.pcr t#4, [0x25e]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: sh.pcr u#1, [0x25e]
  - name: SrcL is u#2
    given: {u: [28]}
    run: sh.pcr u#2, [0x25e]
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: sh.pcr u#3, [0x25e]
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: sh.pcr u#4, [0x25e]
