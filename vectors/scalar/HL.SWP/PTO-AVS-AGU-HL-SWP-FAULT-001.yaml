id: PTO-AVS-AGU-HL-SWP-FAULT-001
summary: "HL.SWP: faults, reissue, missing entries"
instruction: HL.SWP
origin: avs fill, with the model's results
given: {a0: 0xa1d4b202f4ec3c46, a1: 0x82bcf475bb373a7f, a2: 0x834}
run: hl.swp a0, a1, [a2, a3<<2]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xc703de9a02f8aa6c, a1: 0x84ccbb0fba23e300, a2: 0x99d, a3: 15, memory: {0x9d9: d717466a0b020b9a}}
    expect: {fault: DataAlignment, address: 0x9d9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x985fc1247da7bc87, a1: 0x6b6c8c17b976d1d4, a2: 0xa0a, a3: -12, memory: {0x9da: abf4d8ee0b672999}}
    expect: {fault: DataAlignment, address: 0x9da}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xa7be9b38d31f638, a1: 0x35f37979a1835c87, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x6114c42712bad754, a1: 0x5ed60220a1382e68, a2: 0x101c, a3: -8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffc: c753d837}}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xd673fe86ad829be6, a1: 0x9a42861337546d1c, a2: 0xc14, a3: -6, ring: 9, memory: {0xbfc: bb0387dd7920477f}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x86962c61d4eff9b9, a1: 0xa1db2cd544a522c4, a2: 0x1000009c0, a3: 6}
    expect: {fault: DataPage, address: 0x1000009d8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x435f845424bf4a57, a1: 0x379fc7397f59085a, a2: 0x800000000000099c, a3: 15}
    expect: {fault: DataPage, address: 0x80000000000009d8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x5825efb24403db9e, a1: 0x523f94485283fbcf, a2: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8a01e07fd604fa8e, a1: 0xfaddd2fe8a3295ee, a2: 0x100009b8, a3: 8}
    expect: {fault: DataPage, address: 0x100009d8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x628, a0: 0xde440081648fe7ca, a1: 0x523adfab29140d9b, a2: 0xfec, a3: 4, a4: 0x200, handled_traps: 1, memory: {0x638: 1767ba5e0df0adc1}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.swp a0, a1, [a2, a3<<2]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.swp a0, a1, [a2, a3<<2]
    expect: {tpc: 0x106, a2: 0x628, memory: {0x638: cae78f649b0d1429}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a3: 12}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x864: a77cf638a16cdc55}}
    run: hl.swp t#1, u#2, [u#3, u#4<<2]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x864: a77cf638a16cdc55}}
    run: hl.swp t#2, a1, [a2, a3<<2]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x864: a77cf638a16cdc55}}
    run: hl.swp t#3, a1, [a2, a3<<2]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x864: a77cf638a16cdc55}}
    run: hl.swp t#4, a1, [a2, a3<<2]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x864: a77cf638a16cdc55}}
    run: hl.swp u#1, t#2, [t#3, t#4<<2]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x864: a77cf638a16cdc55}}
    run: hl.swp u#2, a1, [a2, a3<<2]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x864: a77cf638a16cdc55}}
    run: hl.swp u#3, a1, [a2, a3<<2]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x864: a77cf638a16cdc55}}
    run: hl.swp u#4, a1, [a2, a3<<2]
  - name: SrcD1 is t#1
    given: {a0: 0xbcf42c178640f553, a1: 0xd4edd0e83dcfeb7a, a2: 0x7a8, a3: 5, u: [28, 29, 30, 31], memory: {0x7bc: 5fb6e01d3d023e85}}
    run: hl.swp u#1, t#1, [u#3, u#4<<2]
  - name: SrcD1 is t#2
    given: {a0: 0xbcf42c178640f553, a1: 0xd4edd0e83dcfeb7a, a2: 0x7a8, a3: 5, t: [24], memory: {0x7bc: 5fb6e01d3d023e85}}
    run: hl.swp a0, t#2, [a2, a3<<2]
  - name: SrcD1 is t#3
    given: {a0: 0xbcf42c178640f553, a1: 0xd4edd0e83dcfeb7a, a2: 0x7a8, a3: 5, t: [24, 25], memory: {0x7bc: 5fb6e01d3d023e85}}
    run: hl.swp a0, t#3, [a2, a3<<2]
  - name: SrcD1 is t#4
    given: {a0: 0xbcf42c178640f553, a1: 0xd4edd0e83dcfeb7a, a2: 0x7a8, a3: 5, t: [24, 25, 26], memory: {0x7bc: 5fb6e01d3d023e85}}
    run: hl.swp a0, t#4, [a2, a3<<2]
  - name: SrcD1 is u#1
    given: {a0: 0xbcf42c178640f553, a1: 0xd4edd0e83dcfeb7a, a2: 0x7a8, a3: 5, t: [24, 25, 26, 27], memory: {0x7bc: 5fb6e01d3d023e85}}
    run: hl.swp t#1, u#1, [t#3, t#4<<2]
  - name: SrcD1 is u#2
    given: {a0: 0xbcf42c178640f553, a1: 0xd4edd0e83dcfeb7a, a2: 0x7a8, a3: 5, u: [28], memory: {0x7bc: 5fb6e01d3d023e85}}
    run: hl.swp a0, u#2, [a2, a3<<2]
  - name: SrcD1 is u#3
    given: {a0: 0xbcf42c178640f553, a1: 0xd4edd0e83dcfeb7a, a2: 0x7a8, a3: 5, u: [28, 29], memory: {0x7bc: 5fb6e01d3d023e85}}
    run: hl.swp a0, u#3, [a2, a3<<2]
  - name: SrcD1 is u#4
    given: {a0: 0xbcf42c178640f553, a1: 0xd4edd0e83dcfeb7a, a2: 0x7a8, a3: 5, u: [28, 29, 30], memory: {0x7bc: 5fb6e01d3d023e85}}
    run: hl.swp a0, u#4, [a2, a3<<2]
  - name: SrcL is t#1
    given: {a0: 0xae1e4424022fa171, a1: 0x82aedbd1b181d87a, a2: 0x488, a3: 13, u: [28, 29, 30, 31], memory: {0x4bc: b1be9f2f3d2dc7}}
    run: hl.swp u#1, u#2, [t#1, u#4<<2]
  - name: SrcL is t#2
    given: {a0: 0xae1e4424022fa171, a1: 0x82aedbd1b181d87a, a2: 0x488, a3: 13, t: [24], memory: {0x4bc: b1be9f2f3d2dc7}}
    run: hl.swp a0, a1, [t#2, a3<<2]
  - name: SrcL is t#3
    given: {a0: 0xae1e4424022fa171, a1: 0x82aedbd1b181d87a, a2: 0x488, a3: 13, t: [24, 25], memory: {0x4bc: b1be9f2f3d2dc7}}
    run: hl.swp a0, a1, [t#3, a3<<2]
  - name: SrcL is t#4
    given: {a0: 0xae1e4424022fa171, a1: 0x82aedbd1b181d87a, a2: 0x488, a3: 13, t: [24, 25, 26], memory: {0x4bc: b1be9f2f3d2dc7}}
    run: hl.swp a0, a1, [t#4, a3<<2]
  - name: SrcL is u#1
    given: {a0: 0xae1e4424022fa171, a1: 0x82aedbd1b181d87a, a2: 0x488, a3: 13, t: [24, 25, 26, 27], memory: {0x4bc: b1be9f2f3d2dc7}}
    run: hl.swp t#1, t#2, [u#1, t#4<<2]
  - name: SrcL is u#2
    given: {a0: 0xae1e4424022fa171, a1: 0x82aedbd1b181d87a, a2: 0x488, a3: 13, u: [28], memory: {0x4bc: b1be9f2f3d2dc7}}
    run: hl.swp a0, a1, [u#2, a3<<2]
  - name: SrcL is u#3
    given: {a0: 0xae1e4424022fa171, a1: 0x82aedbd1b181d87a, a2: 0x488, a3: 13, u: [28, 29], memory: {0x4bc: b1be9f2f3d2dc7}}
    run: hl.swp a0, a1, [u#3, a3<<2]
  - name: SrcL is u#4
    given: {a0: 0xae1e4424022fa171, a1: 0x82aedbd1b181d87a, a2: 0x488, a3: 13, u: [28, 29, 30], memory: {0x4bc: b1be9f2f3d2dc7}}
    run: hl.swp a0, a1, [u#4, a3<<2]
  - name: SrcR is t#1
    given: {a0: 0xf14a27c981e5edd2, a1: 0x27052295cc21bc51, a2: 0x5d4, a3: -3, u: [28, 29, 30, 31], memory: {0x5c8: 05c0d05eb9e1aba0}}
    run: hl.swp u#1, u#2, [u#3, t#1<<2]
  - name: SrcR is t#2
    given: {a0: 0xf14a27c981e5edd2, a1: 0x27052295cc21bc51, a2: 0x5d4, a3: -3, t: [24], memory: {0x5c8: 05c0d05eb9e1aba0}}
    run: hl.swp a0, a1, [a2, t#2<<2]
  - name: SrcR is t#3
    given: {a0: 0xf14a27c981e5edd2, a1: 0x27052295cc21bc51, a2: 0x5d4, a3: -3, t: [24, 25], memory: {0x5c8: 05c0d05eb9e1aba0}}
    run: hl.swp a0, a1, [a2, t#3<<2]
  - name: SrcR is t#4
    given: {a0: 0xf14a27c981e5edd2, a1: 0x27052295cc21bc51, a2: 0x5d4, a3: -3, t: [24, 25, 26], memory: {0x5c8: 05c0d05eb9e1aba0}}
    run: hl.swp a0, a1, [a2, t#4<<2]
  - name: SrcR is u#1
    given: {a0: 0xf14a27c981e5edd2, a1: 0x27052295cc21bc51, a2: 0x5d4, a3: -3, t: [24, 25, 26, 27], memory: {0x5c8: 05c0d05eb9e1aba0}}
    run: hl.swp t#1, t#2, [t#3, u#1<<2]
  - name: SrcR is u#2
    given: {a0: 0xf14a27c981e5edd2, a1: 0x27052295cc21bc51, a2: 0x5d4, a3: -3, u: [28], memory: {0x5c8: 05c0d05eb9e1aba0}}
    run: hl.swp a0, a1, [a2, u#2<<2]
  - name: SrcR is u#3
    given: {a0: 0xf14a27c981e5edd2, a1: 0x27052295cc21bc51, a2: 0x5d4, a3: -3, u: [28, 29], memory: {0x5c8: 05c0d05eb9e1aba0}}
    run: hl.swp a0, a1, [a2, u#3<<2]
  - name: SrcR is u#4
    given: {a0: 0xf14a27c981e5edd2, a1: 0x27052295cc21bc51, a2: 0x5d4, a3: -3, u: [28, 29, 30], memory: {0x5c8: 05c0d05eb9e1aba0}}
    run: hl.swp a0, a1, [a2, u#4<<2]
