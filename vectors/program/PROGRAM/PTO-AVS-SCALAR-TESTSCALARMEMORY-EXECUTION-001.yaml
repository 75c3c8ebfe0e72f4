id: PTO-AVS-SCALAR-TESTSCALARMEMORY-EXECUTION-001
summary: "PROGRAM: LW elements, SD offsets, LD faults"
instruction: PROGRAM
origin: avs fill, with the model's results
run: lw [a0, a1], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: LW, the smallest
    given: {a0: 0x728, a1: 8, memory: {0x72e: 4e7c00000080789b}}
    expect: {a2: 0xffffffff80000000}
  - name: LW, mixed bytes
    given: {a0: 0x8f4, a1: 12, memory: {0x8fe: 35345b29bbd2153d}}
    expect: {a2: 0xffffffffd2bb295b}
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: SD, offsets, a wide index, a negative word to .neg, a negative word
    given: {sp: 0xd7dfa133c5134c20, a0: 0x3ac81bf3ba5e4420, a1: 0x58a6fc8188b4388a, a2: 0xfceaaac88cf95116, a3: 0xfbea78c487a45b90, a4: 0x8082b0e76f0b7559, a5: 0x9f25fa6188015349, a6: 0x204007078, a7: 0x54be066bbf7ff2a3, ra: 0x59a1d51c8140dd3c, s0: 0xfffffffc8556cfd8, s1: 0xc258ba416f552702, s2: 0x579d6c897e5f889, s3: 0xfffffffab2a4a950, s4: 0x7c831d7a9ab6bf0, s5: 0x2cd92139449d0982, s6: 0xfffffffd6907d038, s7: 0xae62080752df06c2, s8: 0x44d32f7c1829fc03, x0: 0x8f05be2cf8c5eec0, x1: 0x31e0b7c59f18bd09, memory: {0x590: 9be7c239f5cb05c3, 0x648: 4f130850424b4257, 0x658: 499b0c4f586bce9e, 0x678: 034375f77b42b9d8, 0x7e8: 932237e406a7de76, 0x870: 157f99609e9366f9, 0x8d0: 85de656e01a41778}}
    run: sd sp, [a0, a1<<3]; sd a2, [a3, a4<<3]; sd a5, [a6, a7.sw<<3]; sd ra, [s0, s1.sw<<3]; sd s2, [s3, s4.uw<<3]; sd s5, [s6, s7.uw<<3]; sd s8, [x0, x1.neg<<3]
    expect: {memory: {0x590: 4953018861fa259f, 0x648: 82099d443921d92c, 0x658: 1651f98cc8aaeafc, 0x679: fc29187c2fd344, 0x7e8: 3cdd40811cd5a159, 0x870: 204c13c533a1dfd7, 0x8d0: 89f8e597c8d67905}}
  - name: SD, offsets, .neg, a positive word
    given: {sp: 0x1b8e7df42144bde8, a0: 0xe655f82a705af418, a1: 0xbccabf054e0b5d80, memory: {0x818: a502f95d000c6959}}
    run: sd sp, [a0, a1.neg<<3]
    expect: {memory: {0x818: e8bd4421f47d8e1b}}
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  given: {a2: -91}
  cases:
  - name: LD, off by 1
    breaks: access-aligned
    given: {a0: 0x746, a1: 11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x751: 5bbef0031995f7a0}}
    run: ld [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0x751}
  - name: LD, past an application's memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xc08, a1: -8, ring: 2, memory: {0xc00: c33a78744bb0b183}}
    run: ld [a0, a1], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
