id: PTO-AVS-AGU-HL-SHIP-U-FAULT-001
summary: "HL.SHIP.U: faults, reissue, missing entries"
instruction: HL.SHIP.U
origin: avs fill, with the model's results
given: {a0: 0x96a1630db9602fb5, a1: 0xd519414386dbec9a, a2: 0x793}
run: hl.ship.u a0, a1, [a2, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x22ac936d01402532, a1: 0x7bddf3343b665267, a2: 0x888, memory: {0x881: ed388317}}
    run: hl.ship.u a0, a1, [a2, -7]
    expect: {fault: DataAlignment, address: 0x881}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x3bc1525f65482421, a1: 0x7eaf28e983fcbb13, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x88a45afd1567ec5d, a1: 0x3c564b8de806d748, a2: 0x1009, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffe: b798}}
    run: hl.ship.u a0, a1, [a2, -11]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xa2ccbaeb80029eb, a1: 0x7cd4a5e37c19341b, a2: 0xc04, ring: 2, memory: {0xbfe: 51c281fb}}
    run: hl.ship.u a0, a1, [a2, -6]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xa4245e574273988, a1: 0x636694c7b4d67341, a2: 0x100000885}
    run: hl.ship.u a0, a1, [a2, -5]
    expect: {fault: DataPage, address: 0x100000880}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xf1b00f68c77aae46, a1: 0xaf53d1206c82db18, a2: 0x800000000000087e}
    run: hl.ship.u a0, a1, [a2, 2]
    expect: {fault: DataPage, address: 0x8000000000000880}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xad0b1e2916928e06, a1: 0x64f8adf3eeee42b6, a2: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x920d1cd7416ea703, a1: 0x422cdab8a864b869, a2: 0x10000000000886}
    run: hl.ship.u a0, a1, [a2, -6]
    expect: {fault: DataPage, address: 0x10000000000880}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x745, a0: 0xac74fbe6b6a355be, a1: 0xa1edf3c3bc61d0c, a2: 0x100b, a3: 0x200, handled_traps: 1, memory: {0x738: 1bd407bb}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.ship.u a0, a1, [a2, -13]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.ship.u a0, a1, [a2, -13]
    expect: {tpc: 0x106, a2: 0x745, memory: {0x738: be550c1d}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x786: d15e17c0}}
    run: hl.ship.u t#1, u#2, [u#3, -13]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x786: d15e17c0}}
    run: hl.ship.u t#2, a1, [a2, -13]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x786: d15e17c0}}
    run: hl.ship.u t#3, a1, [a2, -13]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x786: d15e17c0}}
    run: hl.ship.u t#4, a1, [a2, -13]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x786: d15e17c0}}
    run: hl.ship.u u#1, t#2, [t#3, -13]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x786: d15e17c0}}
    run: hl.ship.u u#2, a1, [a2, -13]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x786: d15e17c0}}
    run: hl.ship.u u#3, a1, [a2, -13]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x786: d15e17c0}}
    run: hl.ship.u u#4, a1, [a2, -13]
  - name: SrcD1 is t#1
    given: {a0: 0x93bba152585bb334, a1: 0x6b79141d7bda55a4, a2: 0x64e, u: [28, 29, 30, 31], memory: {0x644: c502fdd4}}
    run: hl.ship.u u#1, t#1, [u#3, -10]
  - name: SrcD1 is t#2
    given: {a0: 0x93bba152585bb334, a1: 0x6b79141d7bda55a4, a2: 0x64e, t: [24], memory: {0x644: c502fdd4}}
    run: hl.ship.u a0, t#2, [a2, -10]
  - name: SrcD1 is t#3
    given: {a0: 0x93bba152585bb334, a1: 0x6b79141d7bda55a4, a2: 0x64e, t: [24, 25], memory: {0x644: c502fdd4}}
    run: hl.ship.u a0, t#3, [a2, -10]
  - name: SrcD1 is t#4
    given: {a0: 0x93bba152585bb334, a1: 0x6b79141d7bda55a4, a2: 0x64e, t: [24, 25, 26], memory: {0x644: c502fdd4}}
    run: hl.ship.u a0, t#4, [a2, -10]
  - name: SrcD1 is u#1
    given: {a0: 0x93bba152585bb334, a1: 0x6b79141d7bda55a4, a2: 0x64e, t: [24, 25, 26, 27], memory: {0x644: c502fdd4}}
    run: hl.ship.u t#1, u#1, [t#3, -10]
  - name: SrcD1 is u#2
    given: {a0: 0x93bba152585bb334, a1: 0x6b79141d7bda55a4, a2: 0x64e, u: [28], memory: {0x644: c502fdd4}}
    run: hl.ship.u a0, u#2, [a2, -10]
  - name: SrcD1 is u#3
    given: {a0: 0x93bba152585bb334, a1: 0x6b79141d7bda55a4, a2: 0x64e, u: [28, 29], memory: {0x644: c502fdd4}}
    run: hl.ship.u a0, u#3, [a2, -10]
  - name: SrcD1 is u#4
    given: {a0: 0x93bba152585bb334, a1: 0x6b79141d7bda55a4, a2: 0x64e, u: [28, 29, 30], memory: {0x644: c502fdd4}}
    run: hl.ship.u a0, u#4, [a2, -10]
  - name: SrcR is t#1
    given: {a0: 0xa0fb7d0854211c90, a1: 0xabcfba547fa125ab, a2: 0x690, u: [28, 29, 30, 31], memory: {0x684: e104e967}}
    run: hl.ship.u u#1, u#2, [t#1, -12]
  - name: SrcR is t#2
    given: {a0: 0xa0fb7d0854211c90, a1: 0xabcfba547fa125ab, a2: 0x690, t: [24], memory: {0x684: e104e967}}
    run: hl.ship.u a0, a1, [t#2, -12]
  - name: SrcR is t#3
    given: {a0: 0xa0fb7d0854211c90, a1: 0xabcfba547fa125ab, a2: 0x690, t: [24, 25], memory: {0x684: e104e967}}
    run: hl.ship.u a0, a1, [t#3, -12]
  - name: SrcR is t#4
    given: {a0: 0xa0fb7d0854211c90, a1: 0xabcfba547fa125ab, a2: 0x690, t: [24, 25, 26], memory: {0x684: e104e967}}
    run: hl.ship.u a0, a1, [t#4, -12]
  - name: SrcR is u#1
    given: {a0: 0xa0fb7d0854211c90, a1: 0xabcfba547fa125ab, a2: 0x690, t: [24, 25, 26, 27], memory: {0x684: e104e967}}
    run: hl.ship.u t#1, t#2, [u#1, -12]
  - name: SrcR is u#2
    given: {a0: 0xa0fb7d0854211c90, a1: 0xabcfba547fa125ab, a2: 0x690, u: [28], memory: {0x684: e104e967}}
    run: hl.ship.u a0, a1, [u#2, -12]
  - name: SrcR is u#3
    given: {a0: 0xa0fb7d0854211c90, a1: 0xabcfba547fa125ab, a2: 0x690, u: [28, 29], memory: {0x684: e104e967}}
    run: hl.ship.u a0, a1, [u#3, -12]
  - name: SrcR is u#4
    given: {a0: 0xa0fb7d0854211c90, a1: 0xabcfba547fa125ab, a2: 0x690, u: [28, 29, 30], memory: {0x684: e104e967}}
    run: hl.ship.u a0, a1, [u#4, -12]
