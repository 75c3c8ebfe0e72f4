id: PTO-AVS-AGU-SD-U-FAULT-001
summary: "SD.U: faults, reissue, missing entries"
instruction: SD.U
origin: avs fill, with the model's results
given: {a0: 0x13ac785f20726028, a1: 0xa5a}
run: sd.u a0, [a1, a2]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x2599859e4e094f00, a1: 0xac8, a2: 9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xad1: 6f23ddc7904fa063}}
    expect: {fault: DataAlignment, address: 0xad1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xc473aeb68a956d23, a1: 0xade, a2: -12, memory: {0xad2: e79944d2975ad2ea}}
    expect: {fault: DataAlignment, address: 0xad2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x1890bc1a0177dc33, a1: 0xae3, a2: -15, memory: {0xad4: 096aba5076fd8cab}}
    expect: {fault: DataAlignment, address: 0xad4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xca5a84fedec00e3, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x2f12e860bc19ccc5, a1: 0xffc, a2: 4}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xb476e8658a4f4111, a1: 0xbf2, a2: 14, ring: 2, memory: {0xc00: a969ccb2a8ed06df}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xd2ca5b41df3140ac, a1: 0x100000ac4, a2: 12}
    expect: {fault: DataPage, address: 0x100000ad0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xa50d842cb8bfd398, a1: 0x8000000000000ad1, a2: -1}
    expect: {fault: DataPage, address: 0x8000000000000ad0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xcc0226c1c2e09ca5, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x34668ebc3b831174, a1: 0x400000ad5, a2: -5}
    expect: {fault: DataPage, address: 0x400000ad0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x625, a0: 0x3072a637bcdffa84, a1: 0x626, a2: -13, a3: 0x200, handled_traps: 1, memory: {0x618: fb5c85539c0c0311}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; sd.u a0, [a1, a2]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; sd.u a0, [a1, a2]
    expect: {tpc: 0x104, a1: 0x625, memory: {0x618: 84fadfbc37a67230}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -2}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa58: 0985096e14074bda}}
    run: sd.u t#1, [u#2, u#3]
  - name: SrcD is t#2
    given: {t: [24], memory: {0xa58: 0985096e14074bda}}
    run: sd.u t#2, [a1, a2]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0xa58: 0985096e14074bda}}
    run: sd.u t#3, [a1, a2]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0xa58: 0985096e14074bda}}
    run: sd.u t#4, [a1, a2]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0xa58: 0985096e14074bda}}
    run: sd.u u#1, [t#2, t#3]
  - name: SrcD is u#2
    given: {u: [28], memory: {0xa58: 0985096e14074bda}}
    run: sd.u u#2, [a1, a2]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0xa58: 0985096e14074bda}}
    run: sd.u u#3, [a1, a2]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0xa58: 0985096e14074bda}}
    run: sd.u u#4, [a1, a2]
  - name: SrcL is t#1
    given: {a0: 0x75d15a20de839fb5, a1: 0x739, a2: -9, u: [28, 29, 30, 31], memory: {0x730: e1285b0457e3c29b}}
    run: sd.u u#1, [t#1, u#3]
  - name: SrcL is t#2
    given: {a0: 0x75d15a20de839fb5, a1: 0x739, a2: -9, t: [24], memory: {0x730: e1285b0457e3c29b}}
    run: sd.u a0, [t#2, a2]
  - name: SrcL is t#3
    given: {a0: 0x75d15a20de839fb5, a1: 0x739, a2: -9, t: [24, 25], memory: {0x730: e1285b0457e3c29b}}
    run: sd.u a0, [t#3, a2]
  - name: SrcL is t#4
    given: {a0: 0x75d15a20de839fb5, a1: 0x739, a2: -9, t: [24, 25, 26], memory: {0x730: e1285b0457e3c29b}}
    run: sd.u a0, [t#4, a2]
  - name: SrcL is u#1
    given: {a0: 0x75d15a20de839fb5, a1: 0x739, a2: -9, t: [24, 25, 26, 27], memory: {0x730: e1285b0457e3c29b}}
    run: sd.u t#1, [u#1, t#3]
  - name: SrcL is u#2
    given: {a0: 0x75d15a20de839fb5, a1: 0x739, a2: -9, u: [28], memory: {0x730: e1285b0457e3c29b}}
    run: sd.u a0, [u#2, a2]
  - name: SrcL is u#3
    given: {a0: 0x75d15a20de839fb5, a1: 0x739, a2: -9, u: [28, 29], memory: {0x730: e1285b0457e3c29b}}
    run: sd.u a0, [u#3, a2]
  - name: SrcL is u#4
    given: {a0: 0x75d15a20de839fb5, a1: 0x739, a2: -9, u: [28, 29, 30], memory: {0x730: e1285b0457e3c29b}}
    run: sd.u a0, [u#4, a2]
  - name: SrcR is t#1
    given: {a0: 0xb8bb047fb92f8bad, a1: 0x900, a2: -8, u: [28, 29, 30, 31], memory: {0x8f8: 09d16e5305f69f8e}}
    run: sd.u u#1, [u#2, t#1]
  - name: SrcR is t#2
    given: {a0: 0xb8bb047fb92f8bad, a1: 0x900, a2: -8, t: [24], memory: {0x8f8: 09d16e5305f69f8e}}
    run: sd.u a0, [a1, t#2]
  - name: SrcR is t#3
    given: {a0: 0xb8bb047fb92f8bad, a1: 0x900, a2: -8, t: [24, 25], memory: {0x8f8: 09d16e5305f69f8e}}
    run: sd.u a0, [a1, t#3]
  - name: SrcR is t#4
    given: {a0: 0xb8bb047fb92f8bad, a1: 0x900, a2: -8, t: [24, 25, 26], memory: {0x8f8: 09d16e5305f69f8e}}
    run: sd.u a0, [a1, t#4]
  - name: SrcR is u#1
    given: {a0: 0xb8bb047fb92f8bad, a1: 0x900, a2: -8, t: [24, 25, 26, 27], memory: {0x8f8: 09d16e5305f69f8e}}
    run: sd.u t#1, [t#2, u#1]
  - name: SrcR is u#2
    given: {a0: 0xb8bb047fb92f8bad, a1: 0x900, a2: -8, u: [28], memory: {0x8f8: 09d16e5305f69f8e}}
    run: sd.u a0, [a1, u#2]
  - name: SrcR is u#3
    given: {a0: 0xb8bb047fb92f8bad, a1: 0x900, a2: -8, u: [28, 29], memory: {0x8f8: 09d16e5305f69f8e}}
    run: sd.u a0, [a1, u#3]
  - name: SrcR is u#4
    given: {a0: 0xb8bb047fb92f8bad, a1: 0x900, a2: -8, u: [28, 29, 30], memory: {0x8f8: 09d16e5305f69f8e}}
    run: sd.u a0, [a1, u#4]
