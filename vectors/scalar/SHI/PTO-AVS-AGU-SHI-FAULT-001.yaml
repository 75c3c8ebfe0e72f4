id: PTO-AVS-AGU-SHI-FAULT-001
summary: "SHI: faults, reissue, missing entries"
instruction: SHI
origin: avs fill, with the model's results
given: {a0: 0x945a9e050278883d, a1: 0x6b8}
run: shi a0, [a1, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x8abde32f447e7be4, a1: 0x917, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x901: 7fb4}}
    run: shi a0, [a1, -11]
    expect: {fault: DataAlignment, address: 0x901}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xedf25f7e4046b430, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x13f34cf8e6ae6035, a1: 0xfe2}
    run: shi a0, [a1, 15]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x9fb38b980b12614, a1: 0xbf0, ring: 13, memory: {0xc00: 1714}}
    run: shi a0, [a1, 8]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1ed77803314ff11c, a1: 0x10000090c}
    run: shi a0, [a1, -6]
    expect: {fault: DataPage, address: 0x100000900}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xae06da6cce564414, a1: 0x800000000000090e}
    run: shi a0, [a1, -7]
    expect: {fault: DataPage, address: 0x8000000000000900}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xdfdfbac1f7255b02, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x708e859dbf85b53f, a1: 0x80000008e4}
    run: shi a0, [a1, 14]
    expect: {fault: DataPage, address: 0x8000000900}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x5d4, a0: 0xbdf63c41f0bf242b, a1: 0x5d5, a2: 0x200, handled_traps: 1, memory: {0x5f0: 0d38}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; shi a0, [a1, 14]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; shi a0, [a1, 14]
    expect: {tpc: 0x104, a1: 0x5d4, memory: {0x5f0: 2b24}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x6cc: 81de}}
    run: shi t#1, [u#2, 10]
  - name: SrcL is t#2
    given: {t: [24], memory: {0x6cc: 81de}}
    run: shi t#2, [a1, 10]
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x6cc: 81de}}
    run: shi t#3, [a1, 10]
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x6cc: 81de}}
    run: shi t#4, [a1, 10]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x6cc: 81de}}
    run: shi u#1, [t#2, 10]
  - name: SrcL is u#2
    given: {u: [28], memory: {0x6cc: 81de}}
    run: shi u#2, [a1, 10]
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x6cc: 81de}}
    run: shi u#3, [a1, 10]
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x6cc: 81de}}
    run: shi u#4, [a1, 10]
  - name: SrcR is t#1
    given: {a0: 0x50b78a3ad904e9fa, a1: 0x9a0, u: [28, 29, 30, 31], memory: {0x9b6: f7d9}}
    run: shi u#1, [t#1, 11]
  - name: SrcR is t#2
    given: {a0: 0x50b78a3ad904e9fa, a1: 0x9a0, t: [24], memory: {0x9b6: f7d9}}
    run: shi a0, [t#2, 11]
  - name: SrcR is t#3
    given: {a0: 0x50b78a3ad904e9fa, a1: 0x9a0, t: [24, 25], memory: {0x9b6: f7d9}}
    run: shi a0, [t#3, 11]
  - name: SrcR is t#4
    given: {a0: 0x50b78a3ad904e9fa, a1: 0x9a0, t: [24, 25, 26], memory: {0x9b6: f7d9}}
    run: shi a0, [t#4, 11]
  - name: SrcR is u#1
    given: {a0: 0x50b78a3ad904e9fa, a1: 0x9a0, t: [24, 25, 26, 27], memory: {0x9b6: f7d9}}
    run: shi t#1, [u#1, 11]
  - name: SrcR is u#2
    given: {a0: 0x50b78a3ad904e9fa, a1: 0x9a0, u: [28], memory: {0x9b6: f7d9}}
    run: shi a0, [u#2, 11]
  - name: SrcR is u#3
    given: {a0: 0x50b78a3ad904e9fa, a1: 0x9a0, u: [28, 29], memory: {0x9b6: f7d9}}
    run: shi a0, [u#3, 11]
  - name: SrcR is u#4
    given: {a0: 0x50b78a3ad904e9fa, a1: 0x9a0, u: [28, 29, 30], memory: {0x9b6: f7d9}}
    run: shi a0, [u#4, 11]
