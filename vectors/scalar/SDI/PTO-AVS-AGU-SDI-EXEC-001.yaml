id: PTO-AVS-AGU-SDI-EXEC-001
summary: "SDI: elements, lanes"
instruction: SDI
origin: avs fill, with the model's results
run: sdi a0, [a1, 4]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x558, memory: {0x4de: 96afffffffffffff ff7f8feb}}
    run: sdi a0, [a1, -15]
    expect: {memory: {0x4e0: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x4c0, memory: {0x4de: a390000000000000 008047b1}}
    expect: {memory: {0x4e0: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xe22e0ca12174115b, a1: 0xa40, memory: {0xa6e: d236a4ee8bde5ef3 d11d3ff5}}
    run: sdi a0, [a1, 6]
    expect: {memory: {0xa70: 5b117421a10c2ee2}}
  - name: their complement
    given: {a0: 0x1dd1f35ede8beea4, a1: 0x710, memory: {0x72e: 32145b117421a10c 2ee218db}}
    expect: {memory: {0x730: a4ee8bde5ef3d11d}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x436e40e1cc293247, a0: 0x658, a1: 0x30503c3bbcda0050, a2: 0x6a8, memory: {0x600: ed07e9fbd6903e17, 0x688: 99b5ad75b0e52e6d}}
    run: sdi sp, [a0, -11]; sdi a1, [a2, -4]
    expect: {memory: {0x600: 473229cce1406e43, 0x688: 5000dabc3b3c5030}}
