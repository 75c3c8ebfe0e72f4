id: PTO-AVS-AGU-HL-SDP-U-FAULT-001
summary: "HL.SDP.U: faults, reissue, missing entries"
instruction: HL.SDP.U
origin: avs fill, with the model's results
given: {a0: 0x9dca230b7897dab1, a1: 0x833dd558ce882394, a2: 0x811}
run: hl.sdp.u a0, a1, [a2, a3]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xf2e1e8d4a6d36624, a1: 0x526bd707597481e6, a2: 0x949, a3: 8, memory: {0x951: db42b38e38615ffb d145cf698a63eb56}}
    expect: {fault: DataAlignment, address: 0x951}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x4ca035d3070e62ca, a1: 0x3efa7adb9fc284b3, a2: 0x944, a3: 14, memory: {0x952: 915437aefba6c3d4 cd942682e138b413}}
    expect: {fault: DataAlignment, address: 0x952}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x6da387ba0e04e07f, a1: 0x4009c63734072cbb, a2: 0x95e, a3: -10, memory: {0x954: 7188e6d1ac9c09b6 4d95877894030a0c}}
    expect: {fault: DataAlignment, address: 0x954}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xb5f1c195ef2284f5, a1: 0x6fcf3bc81dc44c9f, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x3701d10d625dcb0, a1: 0xd2a8817df6c564c, a2: 0x1004, a3: -12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xff8: 85e69b3afdd3f1b6}}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x1fd69a9104e45259, a1: 0x123bf0be5edb491f, a2: 0xc07, a3: -15, ring: 2, memory: {0xbf8: 0f0006f60f8b404f 1f3a3302f761d85b}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xbdc4f771ddf01263, a1: 0xaef9b49c8ff28e1d, a2: 0x10000094d, a3: 3}
    expect: {fault: DataPage, address: 0x100000950}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xa081ec433de51d78, a1: 0x1aceceed422e97ea, a2: 0x8000000000000949, a3: 7}
    expect: {fault: DataPage, address: 0x8000000000000950}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xae8ef6a1f8349c90, a1: 0xb77acaca0e518c01, a2: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x4a97daaad9cd4161, a1: 0x13bc592a9059b222, a2: 0x2000000946, a3: 10}
    expect: {fault: DataPage, address: 0x2000000950}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x818, a0: 0x1147f25f188c0a28, a1: 0x7144150a3840ecf8, a2: 0x1000, a3: -8, a4: 0x200, handled_traps: 1, memory: {0x810: 91d4123586ebc652 abb2ca98c34f9ce6}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sdp.u a0, a1, [a2, a3]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.sdp.u a0, a1, [a2, a3]
    expect: {tpc: 0x106, a2: 0x818, memory: {0x810: 280a8c185ff24711 f8ec40380a154471}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a3: -9}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x808: f79ff8b148c87ac4 5df531ca939dbfff}}
    run: hl.sdp.u t#1, u#2, [u#3, u#4]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x808: f79ff8b148c87ac4 5df531ca939dbfff}}
    run: hl.sdp.u t#2, a1, [a2, a3]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x808: f79ff8b148c87ac4 5df531ca939dbfff}}
    run: hl.sdp.u t#3, a1, [a2, a3]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x808: f79ff8b148c87ac4 5df531ca939dbfff}}
    run: hl.sdp.u t#4, a1, [a2, a3]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x808: f79ff8b148c87ac4 5df531ca939dbfff}}
    run: hl.sdp.u u#1, t#2, [t#3, t#4]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x808: f79ff8b148c87ac4 5df531ca939dbfff}}
    run: hl.sdp.u u#2, a1, [a2, a3]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x808: f79ff8b148c87ac4 5df531ca939dbfff}}
    run: hl.sdp.u u#3, a1, [a2, a3]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x808: f79ff8b148c87ac4 5df531ca939dbfff}}
    run: hl.sdp.u u#4, a1, [a2, a3]
  - name: SrcD1 is t#1
    given: {a0: 0xa4cff53c55f902c8, a1: 0xa3005a343c99ff3b, a2: 0x913, a3: 5, u: [28, 29, 30, 31], memory: {0x918: ffde7a3ca0595431 47034767c8f7cdf6}}
    run: hl.sdp.u u#1, t#1, [u#3, u#4]
  - name: SrcD1 is t#2
    given: {a0: 0xa4cff53c55f902c8, a1: 0xa3005a343c99ff3b, a2: 0x913, a3: 5, t: [24], memory: {0x918: ffde7a3ca0595431 47034767c8f7cdf6}}
    run: hl.sdp.u a0, t#2, [a2, a3]
  - name: SrcD1 is t#3
    given: {a0: 0xa4cff53c55f902c8, a1: 0xa3005a343c99ff3b, a2: 0x913, a3: 5, t: [24, 25], memory: {0x918: ffde7a3ca0595431 47034767c8f7cdf6}}
    run: hl.sdp.u a0, t#3, [a2, a3]
  - name: SrcD1 is t#4
    given: {a0: 0xa4cff53c55f902c8, a1: 0xa3005a343c99ff3b, a2: 0x913, a3: 5, t: [24, 25, 26], memory: {0x918: ffde7a3ca0595431 47034767c8f7cdf6}}
    run: hl.sdp.u a0, t#4, [a2, a3]
  - name: SrcD1 is u#1
    given: {a0: 0xa4cff53c55f902c8, a1: 0xa3005a343c99ff3b, a2: 0x913, a3: 5, t: [24, 25, 26, 27], memory: {0x918: ffde7a3ca0595431 47034767c8f7cdf6}}
    run: hl.sdp.u t#1, u#1, [t#3, t#4]
  - name: SrcD1 is u#2
    given: {a0: 0xa4cff53c55f902c8, a1: 0xa3005a343c99ff3b, a2: 0x913, a3: 5, u: [28], memory: {0x918: ffde7a3ca0595431 47034767c8f7cdf6}}
    run: hl.sdp.u a0, u#2, [a2, a3]
  - name: SrcD1 is u#3
    given: {a0: 0xa4cff53c55f902c8, a1: 0xa3005a343c99ff3b, a2: 0x913, a3: 5, u: [28, 29], memory: {0x918: ffde7a3ca0595431 47034767c8f7cdf6}}
    run: hl.sdp.u a0, u#3, [a2, a3]
  - name: SrcD1 is u#4
    given: {a0: 0xa4cff53c55f902c8, a1: 0xa3005a343c99ff3b, a2: 0x913, a3: 5, u: [28, 29, 30], memory: {0x918: ffde7a3ca0595431 47034767c8f7cdf6}}
    run: hl.sdp.u a0, u#4, [a2, a3]
  - name: SrcL is t#1
    given: {a0: 0xc33b3d8165671635, a1: 0xeb7daa3e4e1fb8a2, a2: 0xa21, a3: -1, u: [28, 29, 30, 31], memory: {0xa20: 4d66a91fcba74f1b 63205a8027001d3c}}
    run: hl.sdp.u u#1, u#2, [t#1, u#4]
  - name: SrcL is t#2
    given: {a0: 0xc33b3d8165671635, a1: 0xeb7daa3e4e1fb8a2, a2: 0xa21, a3: -1, t: [24], memory: {0xa20: 4d66a91fcba74f1b 63205a8027001d3c}}
    run: hl.sdp.u a0, a1, [t#2, a3]
  - name: SrcL is t#3
    given: {a0: 0xc33b3d8165671635, a1: 0xeb7daa3e4e1fb8a2, a2: 0xa21, a3: -1, t: [24, 25], memory: {0xa20: 4d66a91fcba74f1b 63205a8027001d3c}}
    run: hl.sdp.u a0, a1, [t#3, a3]
  - name: SrcL is t#4
    given: {a0: 0xc33b3d8165671635, a1: 0xeb7daa3e4e1fb8a2, a2: 0xa21, a3: -1, t: [24, 25, 26], memory: {0xa20: 4d66a91fcba74f1b 63205a8027001d3c}}
    run: hl.sdp.u a0, a1, [t#4, a3]
  - name: SrcL is u#1
    given: {a0: 0xc33b3d8165671635, a1: 0xeb7daa3e4e1fb8a2, a2: 0xa21, a3: -1, t: [24, 25, 26, 27], memory: {0xa20: 4d66a91fcba74f1b 63205a8027001d3c}}
    run: hl.sdp.u t#1, t#2, [u#1, t#4]
  - name: SrcL is u#2
    given: {a0: 0xc33b3d8165671635, a1: 0xeb7daa3e4e1fb8a2, a2: 0xa21, a3: -1, u: [28], memory: {0xa20: 4d66a91fcba74f1b 63205a8027001d3c}}
    run: hl.sdp.u a0, a1, [u#2, a3]
  - name: SrcL is u#3
    given: {a0: 0xc33b3d8165671635, a1: 0xeb7daa3e4e1fb8a2, a2: 0xa21, a3: -1, u: [28, 29], memory: {0xa20: 4d66a91fcba74f1b 63205a8027001d3c}}
    run: hl.sdp.u a0, a1, [u#3, a3]
  - name: SrcL is u#4
    given: {a0: 0xc33b3d8165671635, a1: 0xeb7daa3e4e1fb8a2, a2: 0xa21, a3: -1, u: [28, 29, 30], memory: {0xa20: 4d66a91fcba74f1b 63205a8027001d3c}}
    run: hl.sdp.u a0, a1, [u#4, a3]
  - name: SrcR is t#1
    given: {a0: 0xa6529ed2da9a5b8b, a1: 0xd73ae076dfbf8257, a2: 0x933, a3: 13, u: [28, 29, 30, 31], memory: {0x940: 9fcfe0ca936c8af1 1f3e057663fcc396}}
    run: hl.sdp.u u#1, u#2, [u#3, t#1]
  - name: SrcR is t#2
    given: {a0: 0xa6529ed2da9a5b8b, a1: 0xd73ae076dfbf8257, a2: 0x933, a3: 13, t: [24], memory: {0x940: 9fcfe0ca936c8af1 1f3e057663fcc396}}
    run: hl.sdp.u a0, a1, [a2, t#2]
  - name: SrcR is t#3
    given: {a0: 0xa6529ed2da9a5b8b, a1: 0xd73ae076dfbf8257, a2: 0x933, a3: 13, t: [24, 25], memory: {0x940: 9fcfe0ca936c8af1 1f3e057663fcc396}}
    run: hl.sdp.u a0, a1, [a2, t#3]
  - name: SrcR is t#4
    given: {a0: 0xa6529ed2da9a5b8b, a1: 0xd73ae076dfbf8257, a2: 0x933, a3: 13, t: [24, 25, 26], memory: {0x940: 9fcfe0ca936c8af1 1f3e057663fcc396}}
    run: hl.sdp.u a0, a1, [a2, t#4]
  - name: SrcR is u#1
    given: {a0: 0xa6529ed2da9a5b8b, a1: 0xd73ae076dfbf8257, a2: 0x933, a3: 13, t: [24, 25, 26, 27], memory: {0x940: 9fcfe0ca936c8af1 1f3e057663fcc396}}
    run: hl.sdp.u t#1, t#2, [t#3, u#1]
  - name: SrcR is u#2
    given: {a0: 0xa6529ed2da9a5b8b, a1: 0xd73ae076dfbf8257, a2: 0x933, a3: 13, u: [28], memory: {0x940: 9fcfe0ca936c8af1 1f3e057663fcc396}}
    run: hl.sdp.u a0, a1, [a2, u#2]
  - name: SrcR is u#3
    given: {a0: 0xa6529ed2da9a5b8b, a1: 0xd73ae076dfbf8257, a2: 0x933, a3: 13, u: [28, 29], memory: {0x940: 9fcfe0ca936c8af1 1f3e057663fcc396}}
    run: hl.sdp.u a0, a1, [a2, u#3]
  - name: SrcR is u#4
    given: {a0: 0xa6529ed2da9a5b8b, a1: 0xd73ae076dfbf8257, a2: 0x933, a3: 13, u: [28, 29, 30], memory: {0x940: 9fcfe0ca936c8af1 1f3e057663fcc396}}
    run: hl.sdp.u a0, a1, [a2, u#4]
