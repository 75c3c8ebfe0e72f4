id: PTO-AVS-AGU-SD-PCR-FAULT-001
summary: "SD.PCR: faults, reissue, missing entries"
instruction: SD.PCR
origin: avs fill, with the model's results
given: {a0: 0x89702377e185d9fc}
run: sd.pcr a0, [0x100]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x380338db251921e0, memory: {0x5f4: 87b063db3775390c}}
    run: sd.pcr a0, [0x13d]
    expect: {fault: DataAlignment, address: 0x5f4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {tpc: 0xfffffffffffffbfc, a0: 0xa9caf5890a2607e5}
    expect: {fault: DataAlignment, address: 0xfffffffffffffffc}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x2a3724208c7d11c0}
    run: sd.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x762b3545515d834e, ring: 3, memory: {0xc00: 81aa8812c7307c2e}}
    run: sd.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {tpc: 0x1000001f0, a0: 0x936b1e5952c38c0c}
    expect: {fault: DataPage, address: 0x1000005f0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {tpc: 0x80000000000001f0, a0: 0x6928dbdd44a96058}
    expect: {fault: DataPage, address: 0x80000000000005f0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {tpc: 0xfffffffffffffbf8, a0: 0x482fbbe6e3766a7c}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {tpc: 0x10000001f0, a0: 0xc342c77d961d555c}
    expect: {fault: DataPage, address: 0x10000005f0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xa28, sp: 0x100, a0: 0x64aab6c8a7b2f45e, a1: 0x200, handled_traps: 1, memory: {0x6d0: e1cd37ce6ad8c980}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; sd.pcr a0, [0x174]; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; sd.pcr a0, [0x174]
    expect: {tpc: 0x104, memory: {0x6d0: 5ef4b2a7c8b6aa64}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x908: 7b7ec7c9c9e56457}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: sd.pcr t#1, [0x202]
  - name: SrcL is t#2
    given: {t: [24]}
    run: sd.pcr t#2, [0x202]
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: sd.pcr t#3, [0x202]
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: sd.pcr t#4, [0x202]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: sd.pcr u#1, [0x202]
  - name: SrcL is u#2
    given: {u: [28]}
    run: sd.pcr u#2, [0x202]
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: sd.pcr u#3, [0x202]
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: sd.pcr u#4, [0x202]
