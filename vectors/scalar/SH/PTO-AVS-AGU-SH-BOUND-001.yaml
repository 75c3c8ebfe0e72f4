id: PTO-AVS-AGU-SH-BOUND-001
summary: "SH: offsets, crossings, last places"
instruction: SH
origin: avs fill, with the model's results
run: sh a0, [a1, a2<<1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .neg, a negative word
    given: {sp: 0xf2f661f443a87ce, a0: 0x56535540cf9341ba, a1: 0x54d6555f983662d1, a2: 0x7339d038a5a0ff05, a3: 0x8fc1dfad28a481a6, a4: 0xb81f10296badc3cd, a5: 0x77a5a2ea78626b71, a6: 0xb5d8d73c, a7: 0x17a17e17a5139750, ra: 0xecde12e5e853a4d4, s0: 0xffffffff1701fb70, s1: 0x960ba67b747f046e, s2: 0x37f8aabda6b58d60, s3: 0xfffffffee863cb8a, s4: 0x3c37c3458bce1dd8, s5: 0x864dc2ed24523015, s6: 0xffffffff213ce74a, s7: 0xf7c244936f6191cd, s8: 0x2686b1b4a8dee188, x0: 0xcdcef8ab39d1f956, x1: 0x66e77c559ce8f97d, memory: {0x44c: 15f4, 0x5dc: 8d08, 0x65c: b110, 0x73a: 5d36, 0x75c: 75a6, 0x940: 154b, 0xae4: 4360}}
    run: sh sp, [a0, a1<<1]; sh a2, [a3, a4<<1]; sh a5, [a6, a7.sw<<1]; sh ra, [s0, s1.sw<<1]; sh s2, [s3, s4.uw<<1]; sh s5, [s6, s7.uw<<1]; sh s8, [x0, x1.neg<<1]
    expect: {memory: {0x44c: d4a4, 0x5dc: 716b, 0x65c: 88e1, 0x73a: 608d, 0x75c: ce87, 0x940: 05ff, 0xae4: 1530}}
  - name: offsets, .neg, a positive word
    given: {sp: 0x487260d2e6ff92f9, a0: 0x7fc3946eecc9c446, a1: 0xbfe1ca377664dd3e, memory: {0x9ca: 65f7}}
    run: sh sp, [a0, a1.neg<<1]
    expect: {memory: {0x9ca: f992}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0xa7bf30071d269dee, a1: 0x53e, memory: {0x540: 8d59}}
    expect: {memory: {0x540: ee9d}}
  - name: down across a line
    given: {a0: 0x82957337927542dd, a1: 0xa80, a2: -1, memory: {0xa7e: 4976}}
    expect: {memory: {0xa7e: dd42}}
  - name: up across a page
    given: {a0: 0x59b6fd59fa1a7549, a1: 0x4ffe, memory_size: 32768, memory: {0x5000: 73c7}}
    expect: {memory: {0x5000: 4975}}
  - name: down across a page
    given: {a0: 0x9408d0c195ac36e2, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xeffe: 8102}}
    expect: {memory: {0xeffe: e236}}
  - name: up past the top
    given: {a0: 0xbf69554e144d7626, a1: -2, a2: 2, memory: {0x2: fbd1}}
    expect: {memory: {0x2: 2676}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x23d854368c1f2c82, a1: 0x1014, a2: -11, ring: 1, memory: {0xffe: bf89}}
    expect: {memory: {0xffe: 822c}}
  - name: the end of an application's memory
    given: {a0: 0x5dc284a808df7169, a1: 0xbe6, a2: 12, ring: 2, memory: {0xbfe: 9728}}
    expect: {memory: {0xbfe: 6971}}
