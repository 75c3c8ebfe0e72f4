id: PTO-AVS-AGU-SD-FAULT-001
summary: "SD: faults, reissue, missing entries"
instruction: SD
origin: avs fill, with the model's results
given: {a0: 0xd790008a00210514, a1: 0x440}
run: sd a0, [a1, a2<<3]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xecfc460ebf3513b3, a1: 0xaa9, a2: 3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xac1: a725b874d76608c6}}
    expect: {fault: DataAlignment, address: 0xac1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x1cc6f3717e3e7b4d, a1: 0xa8a, a2: 7, memory: {0xac2: 6b0dfcef7b7ff869}}
    expect: {fault: DataAlignment, address: 0xac2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x412edf4546531b26, a1: 0xb0c, a2: -9, memory: {0xac4: 7354c104e6edd670}}
    expect: {fault: DataAlignment, address: 0xac4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xa3058448c6da7be7, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x6bdfe79a518aa55e, a1: 0x1020, a2: -4}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xaf592796cf8402d3, a1: 0xc78, a2: -15, ring: 14, memory: {0xc00: df61cf36a34570e2}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x3d092511f90fecc4, a1: 0x100000b08, a2: -9}
    expect: {fault: DataPage, address: 0x100000ac0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x89f9e380d313fdf9, a1: 0x8000000000000b20, a2: -12}
    expect: {fault: DataPage, address: 0x8000000000000ac0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x2801a25e7460c1be, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x42be6c0e3285cbd2, a1: 0x10000ad8, a2: -3}
    expect: {fault: DataPage, address: 0x10000ac0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x5b0, a0: 0x73d7344e50a6dd8, a1: 0x5b1, a2: 11, a3: 0x200, handled_traps: 1, memory: {0x608: 934c58387bb99ba4}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; sd a0, [a1, a2<<3]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; sd a0, [a1, a2<<3]
    expect: {tpc: 0x104, a1: 0x5b0, memory: {0x608: d86d0ae544733d07}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: 5}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x468: cde2dc0d62b3bcee}}
    run: sd t#1, [u#2, u#3<<3]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x468: cde2dc0d62b3bcee}}
    run: sd t#2, [a1, a2<<3]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x468: cde2dc0d62b3bcee}}
    run: sd t#3, [a1, a2<<3]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x468: cde2dc0d62b3bcee}}
    run: sd t#4, [a1, a2<<3]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x468: cde2dc0d62b3bcee}}
    run: sd u#1, [t#2, t#3<<3]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x468: cde2dc0d62b3bcee}}
    run: sd u#2, [a1, a2<<3]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x468: cde2dc0d62b3bcee}}
    run: sd u#3, [a1, a2<<3]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x468: cde2dc0d62b3bcee}}
    run: sd u#4, [a1, a2<<3]
  - name: SrcL is t#1
    given: {a0: 0x7ca33438aff07e26, a1: 0x4b8, a2: -1, u: [28, 29, 30, 31], memory: {0x4b0: d5aadd81310290ba}}
    run: sd u#1, [t#1, u#3<<3]
  - name: SrcL is t#2
    given: {a0: 0x7ca33438aff07e26, a1: 0x4b8, a2: -1, t: [24], memory: {0x4b0: d5aadd81310290ba}}
    run: sd a0, [t#2, a2<<3]
  - name: SrcL is t#3
    given: {a0: 0x7ca33438aff07e26, a1: 0x4b8, a2: -1, t: [24, 25], memory: {0x4b0: d5aadd81310290ba}}
    run: sd a0, [t#3, a2<<3]
  - name: SrcL is t#4
    given: {a0: 0x7ca33438aff07e26, a1: 0x4b8, a2: -1, t: [24, 25, 26], memory: {0x4b0: d5aadd81310290ba}}
    run: sd a0, [t#4, a2<<3]
  - name: SrcL is u#1
    given: {a0: 0x7ca33438aff07e26, a1: 0x4b8, a2: -1, t: [24, 25, 26, 27], memory: {0x4b0: d5aadd81310290ba}}
    run: sd t#1, [u#1, t#3<<3]
  - name: SrcL is u#2
    given: {a0: 0x7ca33438aff07e26, a1: 0x4b8, a2: -1, u: [28], memory: {0x4b0: d5aadd81310290ba}}
    run: sd a0, [u#2, a2<<3]
  - name: SrcL is u#3
    given: {a0: 0x7ca33438aff07e26, a1: 0x4b8, a2: -1, u: [28, 29], memory: {0x4b0: d5aadd81310290ba}}
    run: sd a0, [u#3, a2<<3]
  - name: SrcL is u#4
    given: {a0: 0x7ca33438aff07e26, a1: 0x4b8, a2: -1, u: [28, 29, 30], memory: {0x4b0: d5aadd81310290ba}}
    run: sd a0, [u#4, a2<<3]
  - name: SrcR is t#1
    given: {a0: 0xfcb52e171c367d86, a1: 0x8d8, u: [28, 29, 30, 31], memory: {0x900: 8f45a63e5c44007d}}
    run: sd u#1, [u#2, t#1<<3]
  - name: SrcR is t#2
    given: {a0: 0xfcb52e171c367d86, a1: 0x8d8, t: [24], memory: {0x900: 8f45a63e5c44007d}}
    run: sd a0, [a1, t#2<<3]
  - name: SrcR is t#3
    given: {a0: 0xfcb52e171c367d86, a1: 0x8d8, t: [24, 25], memory: {0x900: 8f45a63e5c44007d}}
    run: sd a0, [a1, t#3<<3]
  - name: SrcR is t#4
    given: {a0: 0xfcb52e171c367d86, a1: 0x8d8, t: [24, 25, 26], memory: {0x900: 8f45a63e5c44007d}}
    run: sd a0, [a1, t#4<<3]
  - name: SrcR is u#1
    given: {a0: 0xfcb52e171c367d86, a1: 0x8d8, t: [24, 25, 26, 27], memory: {0x900: 8f45a63e5c44007d}}
    run: sd t#1, [t#2, u#1<<3]
  - name: SrcR is u#2
    given: {a0: 0xfcb52e171c367d86, a1: 0x8d8, u: [28], memory: {0x900: 8f45a63e5c44007d}}
    run: sd a0, [a1, u#2<<3]
  - name: SrcR is u#3
    given: {a0: 0xfcb52e171c367d86, a1: 0x8d8, u: [28, 29], memory: {0x900: 8f45a63e5c44007d}}
    run: sd a0, [a1, u#3<<3]
  - name: SrcR is u#4
    given: {a0: 0xfcb52e171c367d86, a1: 0x8d8, u: [28, 29, 30], memory: {0x900: 8f45a63e5c44007d}}
    run: sd a0, [a1, u#4<<3]
