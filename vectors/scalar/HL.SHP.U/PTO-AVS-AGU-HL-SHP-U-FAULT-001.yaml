id: PTO-AVS-AGU-HL-SHP-U-FAULT-001
summary: "HL.SHP.U: faults, reissue, missing entries"
instruction: HL.SHP.U
origin: avs fill, with the model's results
given: {a0: 0x5d32d537883beac4, a1: 0xafb96c843bcc756d, a2: 0x4f7}
run: hl.shp.u a0, a1, [a2, a3]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x1b3211543443b1ea, a1: 0xcd722c6dce6c9c66, a2: 0xabc, a3: 13, memory: {0xac9: 231b9bb0}}
    expect: {fault: DataAlignment, address: 0xac9}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xd21cc97c04184c93, a1: 0xdf4a7855ec95bb90, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x77b89747c932d8b1, a1: 0x6fa85f35c18d3545, a2: 0x1005, a3: -7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffe: 5345}}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x79c0cffbb7554a28, a1: 0x5ac1bf9c09514a70, a2: 0xbf0, a3: 14, ring: 2, memory: {0xbfe: c5576d92}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xeb98a99c13b89bdb, a1: 0x50f9ed389f5be311, a2: 0x100000ad2, a3: -10}
    expect: {fault: DataPage, address: 0x100000ac8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x6a1608bc4b415d32, a1: 0xffc89be830095766, a2: 0x8000000000000acb, a3: -3}
    expect: {fault: DataPage, address: 0x8000000000000ac8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x631f1b5bcb694f01, a1: 0x978e1eb2b2c33300, a2: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x95e93d914a1e52d9, a1: 0x6300482a04c164f, a2: 0x80000000000acf, a3: -7}
    expect: {fault: DataPage, address: 0x80000000000ac8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x572, a0: 0x5ef7f12895107179, a1: 0xc4cd7e91c4a8c760, a2: 0xff8, a3: 6, a4: 0x200, handled_traps: 1, memory: {0x578: 81da150b}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.shp.u a0, a1, [a2, a3]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.shp.u a0, a1, [a2, a3]
    expect: {tpc: 0x106, a2: 0x572, memory: {0x578: 797160c7}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a3: -13}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x4ea: 33d7bd22}}
    run: hl.shp.u t#1, u#2, [u#3, u#4]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x4ea: 33d7bd22}}
    run: hl.shp.u t#2, a1, [a2, a3]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x4ea: 33d7bd22}}
    run: hl.shp.u t#3, a1, [a2, a3]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x4ea: 33d7bd22}}
    run: hl.shp.u t#4, a1, [a2, a3]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x4ea: 33d7bd22}}
    run: hl.shp.u u#1, t#2, [t#3, t#4]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x4ea: 33d7bd22}}
    run: hl.shp.u u#2, a1, [a2, a3]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x4ea: 33d7bd22}}
    run: hl.shp.u u#3, a1, [a2, a3]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x4ea: 33d7bd22}}
    run: hl.shp.u u#4, a1, [a2, a3]
  - name: SrcD1 is t#1
    given: {a0: 0x63315df97cf0a3a3, a1: 0x53d1081cd58ac8ab, a2: 0x9d0, a3: -8, u: [28, 29, 30, 31], memory: {0x9c8: 932f65e4}}
    run: hl.shp.u u#1, t#1, [u#3, u#4]
  - name: SrcD1 is t#2
    given: {a0: 0x63315df97cf0a3a3, a1: 0x53d1081cd58ac8ab, a2: 0x9d0, a3: -8, t: [24], memory: {0x9c8: 932f65e4}}
    run: hl.shp.u a0, t#2, [a2, a3]
  - name: SrcD1 is t#3
    given: {a0: 0x63315df97cf0a3a3, a1: 0x53d1081cd58ac8ab, a2: 0x9d0, a3: -8, t: [24, 25], memory: {0x9c8: 932f65e4}}
    run: hl.shp.u a0, t#3, [a2, a3]
  - name: SrcD1 is t#4
    given: {a0: 0x63315df97cf0a3a3, a1: 0x53d1081cd58ac8ab, a2: 0x9d0, a3: -8, t: [24, 25, 26], memory: {0x9c8: 932f65e4}}
    run: hl.shp.u a0, t#4, [a2, a3]
  - name: SrcD1 is u#1
    given: {a0: 0x63315df97cf0a3a3, a1: 0x53d1081cd58ac8ab, a2: 0x9d0, a3: -8, t: [24, 25, 26, 27], memory: {0x9c8: 932f65e4}}
    run: hl.shp.u t#1, u#1, [t#3, t#4]
  - name: SrcD1 is u#2
    given: {a0: 0x63315df97cf0a3a3, a1: 0x53d1081cd58ac8ab, a2: 0x9d0, a3: -8, u: [28], memory: {0x9c8: 932f65e4}}
    run: hl.shp.u a0, u#2, [a2, a3]
  - name: SrcD1 is u#3
    given: {a0: 0x63315df97cf0a3a3, a1: 0x53d1081cd58ac8ab, a2: 0x9d0, a3: -8, u: [28, 29], memory: {0x9c8: 932f65e4}}
    run: hl.shp.u a0, u#3, [a2, a3]
  - name: SrcD1 is u#4
    given: {a0: 0x63315df97cf0a3a3, a1: 0x53d1081cd58ac8ab, a2: 0x9d0, a3: -8, u: [28, 29, 30], memory: {0x9c8: 932f65e4}}
    run: hl.shp.u a0, u#4, [a2, a3]
  - name: SrcL is t#1
    given: {a0: 0x94b1b23cf3e26331, a1: 0x5bb1db37d4098673, a2: 0x7c9, a3: -5, u: [28, 29, 30, 31], memory: {0x7c4: ab7043f4}}
    run: hl.shp.u u#1, u#2, [t#1, u#4]
  - name: SrcL is t#2
    given: {a0: 0x94b1b23cf3e26331, a1: 0x5bb1db37d4098673, a2: 0x7c9, a3: -5, t: [24], memory: {0x7c4: ab7043f4}}
    run: hl.shp.u a0, a1, [t#2, a3]
  - name: SrcL is t#3
    given: {a0: 0x94b1b23cf3e26331, a1: 0x5bb1db37d4098673, a2: 0x7c9, a3: -5, t: [24, 25], memory: {0x7c4: ab7043f4}}
    run: hl.shp.u a0, a1, [t#3, a3]
  - name: SrcL is t#4
    given: {a0: 0x94b1b23cf3e26331, a1: 0x5bb1db37d4098673, a2: 0x7c9, a3: -5, t: [24, 25, 26], memory: {0x7c4: ab7043f4}}
    run: hl.shp.u a0, a1, [t#4, a3]
  - name: SrcL is u#1
    given: {a0: 0x94b1b23cf3e26331, a1: 0x5bb1db37d4098673, a2: 0x7c9, a3: -5, t: [24, 25, 26, 27], memory: {0x7c4: ab7043f4}}
    run: hl.shp.u t#1, t#2, [u#1, t#4]
  - name: SrcL is u#2
    given: {a0: 0x94b1b23cf3e26331, a1: 0x5bb1db37d4098673, a2: 0x7c9, a3: -5, u: [28], memory: {0x7c4: ab7043f4}}
    run: hl.shp.u a0, a1, [u#2, a3]
  - name: SrcL is u#3
    given: {a0: 0x94b1b23cf3e26331, a1: 0x5bb1db37d4098673, a2: 0x7c9, a3: -5, u: [28, 29], memory: {0x7c4: ab7043f4}}
    run: hl.shp.u a0, a1, [u#3, a3]
  - name: SrcL is u#4
    given: {a0: 0x94b1b23cf3e26331, a1: 0x5bb1db37d4098673, a2: 0x7c9, a3: -5, u: [28, 29, 30], memory: {0x7c4: ab7043f4}}
    run: hl.shp.u a0, a1, [u#4, a3]
  - name: SrcR is t#1
    given: {a0: 0xf2596208c8ad4e9, a1: 0x3a52e20283e75cc9, a2: 0xa28, a3: -4, u: [28, 29, 30, 31], memory: {0xa24: 078e7dbb}}
    run: hl.shp.u u#1, u#2, [u#3, t#1]
  - name: SrcR is t#2
    given: {a0: 0xf2596208c8ad4e9, a1: 0x3a52e20283e75cc9, a2: 0xa28, a3: -4, t: [24], memory: {0xa24: 078e7dbb}}
    run: hl.shp.u a0, a1, [a2, t#2]
  - name: SrcR is t#3
    given: {a0: 0xf2596208c8ad4e9, a1: 0x3a52e20283e75cc9, a2: 0xa28, a3: -4, t: [24, 25], memory: {0xa24: 078e7dbb}}
    run: hl.shp.u a0, a1, [a2, t#3]
  - name: SrcR is t#4
    given: {a0: 0xf2596208c8ad4e9, a1: 0x3a52e20283e75cc9, a2: 0xa28, a3: -4, t: [24, 25, 26], memory: {0xa24: 078e7dbb}}
    run: hl.shp.u a0, a1, [a2, t#4]
  - name: SrcR is u#1
    given: {a0: 0xf2596208c8ad4e9, a1: 0x3a52e20283e75cc9, a2: 0xa28, a3: -4, t: [24, 25, 26, 27], memory: {0xa24: 078e7dbb}}
    run: hl.shp.u t#1, t#2, [t#3, u#1]
  - name: SrcR is u#2
    given: {a0: 0xf2596208c8ad4e9, a1: 0x3a52e20283e75cc9, a2: 0xa28, a3: -4, u: [28], memory: {0xa24: 078e7dbb}}
    run: hl.shp.u a0, a1, [a2, u#2]
  - name: SrcR is u#3
    given: {a0: 0xf2596208c8ad4e9, a1: 0x3a52e20283e75cc9, a2: 0xa28, a3: -4, u: [28, 29], memory: {0xa24: 078e7dbb}}
    run: hl.shp.u a0, a1, [a2, u#3]
  - name: SrcR is u#4
    given: {a0: 0xf2596208c8ad4e9, a1: 0x3a52e20283e75cc9, a2: 0xa28, a3: -4, u: [28, 29, 30], memory: {0xa24: 078e7dbb}}
    run: hl.shp.u a0, a1, [a2, u#4]
