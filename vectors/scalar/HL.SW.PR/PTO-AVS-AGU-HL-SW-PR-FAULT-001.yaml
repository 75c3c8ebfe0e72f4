id: PTO-AVS-AGU-HL-SW-PR-FAULT-001
summary: "HL.SW.PR: faults, reissue, missing entries"
instruction: HL.SW.PR
origin: avs fill, with the model's results
given: {a0: 0x7376d3a2131233b0, a1: 0xaec, a3: -91}
run: hl.sw.pr a0, [a1, a2<<2], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x2c84a7939439afee, a1: 0x8b1, a2: 10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8d9: 0f18c2fe}}
    run: hl.sw.pr a0, [a1, a2<<2], ->t
    expect: {fault: DataAlignment, address: 0x8d9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xc04c0dc65bebf247, a1: 0x8c6, a2: 5, memory: {0x8da: 1f39aae1}}
    expect: {fault: DataAlignment, address: 0x8da}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x34e3c76f9a57da1f, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xbcb3ac7b9b829e61, a1: 0xfec, a2: 5}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xf392ca5f583a08a4, a1: 0xbc8, a2: 14, ring: 2, memory: {0xc00: c1626b5b}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x578afd6bc14baab8, a1: 0x1000008e4, a2: -3}
    expect: {fault: DataPage, address: 0x1000008d8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xf281eaaa8040cf1e, a1: 0x80000000000008dc, a2: -1}
    expect: {fault: DataPage, address: 0x80000000000008d8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x9c17f887cf288a78, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1cdb0a4abac4cfc8, a1: 0x40000000008e8, a2: -4}
    expect: {fault: DataPage, address: 0x40000000008d8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x54c, a0: 0x3eb706c28baaca9d, a1: 0x54d, a2: -3, a4: 0x200, handled_traps: 1, memory: {0x540: fb2425d7}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sw.pr a0, [a1, a2<<2], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sw.pr a0, [a1, a2<<2], ->a3
    expect: {tpc: 0x106, a1: 0x54c, a3: 0x540, memory: {0x540: 9dcaaa8b}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -5}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0xad8: 93954c3f}}
    run: hl.sw.pr t#1, [u#2, u#3<<2], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0xad8: 93954c3f}}
    run: hl.sw.pr t#2, [a1, a2<<2], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0xad8: 93954c3f}}
    run: hl.sw.pr t#3, [a1, a2<<2], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0xad8: 93954c3f}}
    run: hl.sw.pr t#4, [a1, a2<<2], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0xad8: 93954c3f}}
    run: hl.sw.pr u#1, [t#2, t#3<<2], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0xad8: 93954c3f}}
    run: hl.sw.pr u#2, [a1, a2<<2], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0xad8: 93954c3f}}
    run: hl.sw.pr u#3, [a1, a2<<2], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0xad8: 93954c3f}}
    run: hl.sw.pr u#4, [a1, a2<<2], ->a3
  - name: SrcL is t#1
    given: {a0: 0x2e7ea7e126458136, a1: 0x4b4, a2: -4, u: [28, 29, 30, 31], memory: {0x4a4: c7f8ade7}}
    run: hl.sw.pr u#1, [t#1, u#3<<2], ->a3
  - name: SrcL is t#2
    given: {a0: 0x2e7ea7e126458136, a1: 0x4b4, a2: -4, t: [24], memory: {0x4a4: c7f8ade7}}
    run: hl.sw.pr a0, [t#2, a2<<2], ->a3
  - name: SrcL is t#3
    given: {a0: 0x2e7ea7e126458136, a1: 0x4b4, a2: -4, t: [24, 25], memory: {0x4a4: c7f8ade7}}
    run: hl.sw.pr a0, [t#3, a2<<2], ->a3
  - name: SrcL is t#4
    given: {a0: 0x2e7ea7e126458136, a1: 0x4b4, a2: -4, t: [24, 25, 26], memory: {0x4a4: c7f8ade7}}
    run: hl.sw.pr a0, [t#4, a2<<2], ->a3
  - name: SrcL is u#1
    given: {a0: 0x2e7ea7e126458136, a1: 0x4b4, a2: -4, t: [24, 25, 26, 27], memory: {0x4a4: c7f8ade7}}
    run: hl.sw.pr t#1, [u#1, t#3<<2], ->a3
  - name: SrcL is u#2
    given: {a0: 0x2e7ea7e126458136, a1: 0x4b4, a2: -4, u: [28], memory: {0x4a4: c7f8ade7}}
    run: hl.sw.pr a0, [u#2, a2<<2], ->a3
  - name: SrcL is u#3
    given: {a0: 0x2e7ea7e126458136, a1: 0x4b4, a2: -4, u: [28, 29], memory: {0x4a4: c7f8ade7}}
    run: hl.sw.pr a0, [u#3, a2<<2], ->a3
  - name: SrcL is u#4
    given: {a0: 0x2e7ea7e126458136, a1: 0x4b4, a2: -4, u: [28, 29, 30], memory: {0x4a4: c7f8ade7}}
    run: hl.sw.pr a0, [u#4, a2<<2], ->a3
  - name: SrcR is t#1
    given: {a0: 0xa9e914a707aa12f9, a1: 0x498, a2: -15, u: [28, 29, 30, 31], memory: {0x45c: 23e8e0fc}}
    run: hl.sw.pr u#1, [u#2, t#1<<2], ->a3
  - name: SrcR is t#2
    given: {a0: 0xa9e914a707aa12f9, a1: 0x498, a2: -15, t: [24], memory: {0x45c: 23e8e0fc}}
    run: hl.sw.pr a0, [a1, t#2<<2], ->a3
  - name: SrcR is t#3
    given: {a0: 0xa9e914a707aa12f9, a1: 0x498, a2: -15, t: [24, 25], memory: {0x45c: 23e8e0fc}}
    run: hl.sw.pr a0, [a1, t#3<<2], ->a3
  - name: SrcR is t#4
    given: {a0: 0xa9e914a707aa12f9, a1: 0x498, a2: -15, t: [24, 25, 26], memory: {0x45c: 23e8e0fc}}
    run: hl.sw.pr a0, [a1, t#4<<2], ->a3
  - name: SrcR is u#1
    given: {a0: 0xa9e914a707aa12f9, a1: 0x498, a2: -15, t: [24, 25, 26, 27], memory: {0x45c: 23e8e0fc}}
    run: hl.sw.pr t#1, [t#2, u#1<<2], ->a3
  - name: SrcR is u#2
    given: {a0: 0xa9e914a707aa12f9, a1: 0x498, a2: -15, u: [28], memory: {0x45c: 23e8e0fc}}
    run: hl.sw.pr a0, [a1, u#2<<2], ->a3
  - name: SrcR is u#3
    given: {a0: 0xa9e914a707aa12f9, a1: 0x498, a2: -15, u: [28, 29], memory: {0x45c: 23e8e0fc}}
    run: hl.sw.pr a0, [a1, u#3<<2], ->a3
  - name: SrcR is u#4
    given: {a0: 0xa9e914a707aa12f9, a1: 0x498, a2: -15, u: [28, 29, 30], memory: {0x45c: 23e8e0fc}}
    run: hl.sw.pr a0, [a1, u#4<<2], ->a3
