id: PTO-AVS-AGU-HL-SH-UPO-BOUND-001
summary: HL.SH.UPO at the limits of its offset and of memory
instruction: HL.SH.UPO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.upo a0, [a1, a2], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xc7ed186e196ad5af, a1: 0x4bc, a2: 0xf70fd528ae5bc392, memory: {0x4bc: 61ad}}
    expect: {a3: 0xf70fd528ae5bc84e, memory: {0x4bc: afd5}}
  - name: its complement
    given: {a0: 0xe8c5bf2bad828c74, a1: 0xad8, a2: 0x8f02ad751a43c6d, memory: {0xad8: d1f8}}
    expect: {a3: 0x8f02ad751a44745, memory: {0xad8: 748c}}
  - name: ".sw of a negative word"
    given: {a0: 0x7ec4ec69e8c17d57, a1: 0x7f2, a2: 0x27cc4e0982ad74a9, memory: {0x7f2: 6d42}}
    run: hl.sh.upo a0, [a1, a2.sw], ->a3
    expect: {a3: 0xffffffff82ad7c9b, memory: {0x7f2: 577d}}
  - name: ".uw of a negative word"
    given: {a0: 0xd3fe4897104cb137, a1: 0x4f4, a2: 0x776d4999b6c02283, memory: {0x4f4: 972a}}
    run: hl.sh.upo a0, [a1, a2.uw], ->a3
    expect: {a3: 0xb6c02777, memory: {0x4f4: 37b1}}
  - name: ".neg of a negative word"
    given: {a0: 0x6d162643ae608818, a1: 0xab4, a2: 0x5ef3bbfbad975dbb, memory: {0xab4: 6313}}
    run: hl.sh.upo a0, [a1, a2.neg], ->a3
    expect: {a3: 0xa10c44045268acf9, memory: {0xab4: 1888}}
  - name: ".sw of a positive word"
    given: {a0: 0xe54df1b110330676, a1: 0x756, a2: 0xf9c07ac95bc35f2a, memory: {0x756: a1ae}}
    run: hl.sh.upo a0, [a1, a2.sw], ->a3
    expect: {a3: 0x5bc36680, memory: {0x756: 7606}}
  - name: a page back
    given: {a0: 0x135a3ee8b633869c, a1: 0x89a, a2: 0xfffffffffffff000, memory: {0x89a: 319e}}
    expect: {a3: 0xfffffffffffff89a, memory: {0x89a: 9c86}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x85797849d107492c, a1: 0xffe, a2: -3, memory: {0xffe: 475c}}
    expect: {a3: 0xffb, memory: {0xffe: 2c49}}
  - name: the end of an application's memory
    given: {a0: 0xe8c8c3c831e559bb, a1: 0xbfe, a2: 2, ring: 2, memory: {0xbfe: cff4}}
    expect: {a3: 0xc00, memory: {0xbfe: bb59}}
