id: PTO-AVS-AGU-HL-SBIP-FAULT-001
summary: "HL.SBIP: faults, reissue, missing entries"
instruction: HL.SBIP
origin: avs fill, with the model's results
given: {a0: 0xa970cbbf18029a8d, a1: 0x395b919e8eebcd9, a2: 0x80b}
run: hl.sbip a0, a1, [a2, 8]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x3500ac74f80957df, a1: 0xee393b01a2713aca, a2: 0x1005, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xfff: e3}}
    run: hl.sbip a0, a1, [a2, -6]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x195344bee07bce23, a1: 0x257d40811f2d52e1, a2: 0xbf0, ring: 2, memory: {0xbff: 8b67}}
    run: hl.sbip a0, a1, [a2, 15]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0xae828530853aaef2, a1: 0x3928f5d5713e9a24, a2: 0x100000788}
    expect: {fault: DataPage, address: 0x100000790}
  - name: bit 63 set
    given: {a0: 0x4e6ad46bc920ffdc, a1: 0x63bfe4eb8b56d99d, a2: 0x800000000000078a}
    run: hl.sbip a0, a1, [a2, 6]
    expect: {fault: DataPage, address: 0x8000000000000790}
  - name: the top of the address space
    given: {a0: 0x465428f953a3f48d, a1: 0xa8b5720e1575a6d6, a2: -1}
    run: hl.sbip a0, a1, [a2, 0]
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x2c6563bf995d1cd5, a1: 0x931f02382da02de3, a2: 0x800000000000788}
    expect: {fault: DataPage, address: 0x800000000000790}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0xad4, a0: 0xfe02a4b7e8eb71d7, a1: 0x1842f758fbee6d36, a2: 0xff3, a3: 0x200, handled_traps: 1, memory: {0xae0: 9fc5}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.sbip a0, a1, [a2, 12]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.sbip a0, a1, [a2, 12]
    expect: {tpc: 0x106, a2: 0xad4, memory: {0xae0: d736}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x803: 4fe3}}
    run: hl.sbip t#1, u#2, [u#3, -8]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x803: 4fe3}}
    run: hl.sbip t#2, a1, [a2, -8]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x803: 4fe3}}
    run: hl.sbip t#3, a1, [a2, -8]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x803: 4fe3}}
    run: hl.sbip t#4, a1, [a2, -8]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x803: 4fe3}}
    run: hl.sbip u#1, t#2, [t#3, -8]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x803: 4fe3}}
    run: hl.sbip u#2, a1, [a2, -8]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x803: 4fe3}}
    run: hl.sbip u#3, a1, [a2, -8]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x803: 4fe3}}
    run: hl.sbip u#4, a1, [a2, -8]
  - name: SrcD1 is t#1
    given: {a0: 0x8fda1a7fb8dcb76e, a1: 0x2a0d4e2cdfe0e97e, a2: 0x829, u: [28, 29, 30, 31], memory: {0x82e: 0feb}}
    run: hl.sbip u#1, t#1, [u#3, 5]
  - name: SrcD1 is t#2
    given: {a0: 0x8fda1a7fb8dcb76e, a1: 0x2a0d4e2cdfe0e97e, a2: 0x829, t: [24], memory: {0x82e: 0feb}}
    run: hl.sbip a0, t#2, [a2, 5]
  - name: SrcD1 is t#3
    given: {a0: 0x8fda1a7fb8dcb76e, a1: 0x2a0d4e2cdfe0e97e, a2: 0x829, t: [24, 25], memory: {0x82e: 0feb}}
    run: hl.sbip a0, t#3, [a2, 5]
  - name: SrcD1 is t#4
    given: {a0: 0x8fda1a7fb8dcb76e, a1: 0x2a0d4e2cdfe0e97e, a2: 0x829, t: [24, 25, 26], memory: {0x82e: 0feb}}
    run: hl.sbip a0, t#4, [a2, 5]
  - name: SrcD1 is u#1
    given: {a0: 0x8fda1a7fb8dcb76e, a1: 0x2a0d4e2cdfe0e97e, a2: 0x829, t: [24, 25, 26, 27], memory: {0x82e: 0feb}}
    run: hl.sbip t#1, u#1, [t#3, 5]
  - name: SrcD1 is u#2
    given: {a0: 0x8fda1a7fb8dcb76e, a1: 0x2a0d4e2cdfe0e97e, a2: 0x829, u: [28], memory: {0x82e: 0feb}}
    run: hl.sbip a0, u#2, [a2, 5]
  - name: SrcD1 is u#3
    given: {a0: 0x8fda1a7fb8dcb76e, a1: 0x2a0d4e2cdfe0e97e, a2: 0x829, u: [28, 29], memory: {0x82e: 0feb}}
    run: hl.sbip a0, u#3, [a2, 5]
  - name: SrcD1 is u#4
    given: {a0: 0x8fda1a7fb8dcb76e, a1: 0x2a0d4e2cdfe0e97e, a2: 0x829, u: [28, 29, 30], memory: {0x82e: 0feb}}
    run: hl.sbip a0, u#4, [a2, 5]
  - name: SrcR is t#1
    given: {a0: 0xbcd76ae31adbfff, a1: 0x92662fb8d5c916f2, a2: 0x6d6, u: [28, 29, 30, 31], memory: {0x6d3: c78d}}
    run: hl.sbip u#1, u#2, [t#1, -3]
  - name: SrcR is t#2
    given: {a0: 0xbcd76ae31adbfff, a1: 0x92662fb8d5c916f2, a2: 0x6d6, t: [24], memory: {0x6d3: c78d}}
    run: hl.sbip a0, a1, [t#2, -3]
  - name: SrcR is t#3
    given: {a0: 0xbcd76ae31adbfff, a1: 0x92662fb8d5c916f2, a2: 0x6d6, t: [24, 25], memory: {0x6d3: c78d}}
    run: hl.sbip a0, a1, [t#3, -3]
  - name: SrcR is t#4
    given: {a0: 0xbcd76ae31adbfff, a1: 0x92662fb8d5c916f2, a2: 0x6d6, t: [24, 25, 26], memory: {0x6d3: c78d}}
    run: hl.sbip a0, a1, [t#4, -3]
  - name: SrcR is u#1
    given: {a0: 0xbcd76ae31adbfff, a1: 0x92662fb8d5c916f2, a2: 0x6d6, t: [24, 25, 26, 27], memory: {0x6d3: c78d}}
    run: hl.sbip t#1, t#2, [u#1, -3]
  - name: SrcR is u#2
    given: {a0: 0xbcd76ae31adbfff, a1: 0x92662fb8d5c916f2, a2: 0x6d6, u: [28], memory: {0x6d3: c78d}}
    run: hl.sbip a0, a1, [u#2, -3]
  - name: SrcR is u#3
    given: {a0: 0xbcd76ae31adbfff, a1: 0x92662fb8d5c916f2, a2: 0x6d6, u: [28, 29], memory: {0x6d3: c78d}}
    run: hl.sbip a0, a1, [u#3, -3]
  - name: SrcR is u#4
    given: {a0: 0xbcd76ae31adbfff, a1: 0x92662fb8d5c916f2, a2: 0x6d6, u: [28, 29, 30], memory: {0x6d3: c78d}}
    run: hl.sbip a0, a1, [u#4, -3]
