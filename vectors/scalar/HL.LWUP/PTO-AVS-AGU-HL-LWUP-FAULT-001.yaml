id: PTO-AVS-AGU-HL-LWUP-FAULT-001
summary: "HL.LWUP: faults, reissue, missing entries"
instruction: HL.LWUP
origin: avs fill, with the model's results
given: {a0: 0x9a2, a2: -91, a3: -91}
run: hl.lwup [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x852, a1: -1, memory: {0x851: 215ce03a1b69f7cd}}
    expect: {fault: DataAlignment, address: 0x851}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x854, a1: -2, memory: {0x852: 37948bcb5fb8baf4}}
    expect: {fault: DataAlignment, address: 0x852}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1009, a1: -13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffc: 4b45b050}}
    run: hl.lwup [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbfe, a1: -2, ring: 8, memory: {0xbfc: 6b0cb7bbbd6b94e6}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x10000085e, a1: -14}
    expect: {fault: DataPage, address: 0x100000850}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000859, a1: -9}
    expect: {fault: DataPage, address: 0x8000000000000850}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x100000000000085b, a1: -11}
    expect: {fault: DataPage, address: 0x1000000000000850}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x588, a0: 0xff4, a1: 8, a4: 0x200, handled_traps: 1, memory: {0x590: b91be2d09324c961}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lwup [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwup [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x588, a2: 0xd0e21bb9, a3: 0x61c92493}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 10}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x9ac: cd05f2e95707728f}}
    run: hl.lwup [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x9ac: cd05f2e95707728f}}
    run: hl.lwup [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x9ac: cd05f2e95707728f}}
    run: hl.lwup [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x9ac: cd05f2e95707728f}}
    run: hl.lwup [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x9ac: cd05f2e95707728f}}
    run: hl.lwup [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x9ac: cd05f2e95707728f}}
    run: hl.lwup [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x9ac: cd05f2e95707728f}}
    run: hl.lwup [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x9ac: cd05f2e95707728f}}
    run: hl.lwup [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xae2, a1: -14, u: [28, 29, 30, 31], memory: {0xad4: 3b39404e3d00282e}}
    run: hl.lwup [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0xae2, a1: -14, t: [24], memory: {0xad4: 3b39404e3d00282e}}
    run: hl.lwup [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0xae2, a1: -14, t: [24, 25], memory: {0xad4: 3b39404e3d00282e}}
    run: hl.lwup [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0xae2, a1: -14, t: [24, 25, 26], memory: {0xad4: 3b39404e3d00282e}}
    run: hl.lwup [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0xae2, a1: -14, t: [24, 25, 26, 27], memory: {0xad4: 3b39404e3d00282e}}
    run: hl.lwup [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xae2, a1: -14, u: [28], memory: {0xad4: 3b39404e3d00282e}}
    run: hl.lwup [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xae2, a1: -14, u: [28, 29], memory: {0xad4: 3b39404e3d00282e}}
    run: hl.lwup [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xae2, a1: -14, u: [28, 29, 30], memory: {0xad4: 3b39404e3d00282e}}
    run: hl.lwup [a0, u#4], ->a2, a3
