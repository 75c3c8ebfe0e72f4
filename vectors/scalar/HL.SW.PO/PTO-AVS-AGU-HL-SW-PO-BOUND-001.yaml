id: PTO-AVS-AGU-HL-SW-PO-BOUND-001
summary: HL.SW.PO at the limits of its offset and of memory
instruction: HL.SW.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.po a0, [a1, a2<<2], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x32cc96cf5ce8cef1, a1: 0x5a0, a2: 0x4e5b00a574b9f3d0, memory: {0x5a0: 0de3437c}}
    expect: {a3: 0x396c0295d2e7d4e0, memory: {0x5a0: f1cee85c}}
  - name: its complement
    given: {a0: 0xdfc73b19b6f93554, a1: 0x6d8, a2: 0xb1a4ff5a8b460c2f, memory: {0x6d8: cf4d83fa}}
    expect: {a3: 0xc693fd6a2d183794, memory: {0x6d8: 5435f9b6}}
  - name: ".sw of a negative word"
    given: {a0: 0x96664b7845c407b4, a1: 0x83c, a2: 0x44341a385c2376f, memory: {0x83c: 61023b79}}
    run: hl.sw.po a0, [a1, a2.sw<<2], ->a3
    expect: {a3: 0xfffffffe1708e5f8, memory: {0x83c: b407c445}}
  - name: ".uw of a negative word"
    given: {a0: 0x96783f6095a83dd8, a1: 0xab4, a2: 0x730485c9802a56cf, memory: {0xab4: 4b5f294b}}
    run: hl.sw.po a0, [a1, a2.uw<<2], ->a3
    expect: {a3: 0x200a965f0, memory: {0xab4: d83da895}}
  - name: ".neg of a negative word"
    given: {a0: 0xbf41940b3c8b6953, a1: 0x8bc, a2: 0x6e5d3ce7a65fe315, memory: {0x8bc: 9d4bb74b}}
    run: hl.sw.po a0, [a1, a2.neg<<2], ->a3
    expect: {a3: 0x468b0c6166807c68, memory: {0x8bc: 53698b3c}}
  - name: ".sw of a positive word"
    given: {a0: 0xca7571a8043db5d4, a1: 0xaf0, a2: 0xbf2b35d96a5a3785, memory: {0xaf0: e18416de}}
    run: hl.sw.po a0, [a1, a2.sw<<2], ->a3
    expect: {a3: 0x1a968e904, memory: {0xaf0: d4b53d04}}
  - name: a page back
    given: {a0: 0xd5f7c9a301dba923, a1: 0x6d8, a2: 0xfffffffffffffc00, memory: {0x6d8: edff3014}}
    expect: {a3: 0xfffffffffffff6d8, memory: {0x6d8: 23a9db01}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xb0d404d0bdb04fa3, a1: 0xffc, a2: 8, ring: 1, memory: {0xffc: 3fd08df9}}
    expect: {a3: 0x101c, memory: {0xffc: a34fb0bd}}
  - name: the end of an application's memory
    given: {a0: 0x146f52accb50e6d2, a1: 0xbfc, a2: 11, ring: 2, memory: {0xbfc: 672dfb85}}
    expect: {a3: 0xc28, memory: {0xbfc: d2e650cb}}
