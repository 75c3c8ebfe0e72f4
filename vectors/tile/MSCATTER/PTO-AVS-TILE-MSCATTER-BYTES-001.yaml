id: PTO-AVS-TILE-MSCATTER-BYTES-001
summary: MSCATTER indexes by bytes
instruction: MSCATTER
origin: avs fill, with the model's results
cases:
- rule: An index counts bytes from the base, whatever the element's size
  cases:
  - name: U8
    given:
      a0: 0x425
      memory: {0x425: 6159319f54ba8107}
      tiles:
        T#1:
          dtype: U32
          rows: |
            1 3 6
            0 5 2
        M#1:
          dtype: U8
          rows: |
            44 201 211
            41 217 27
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x425: 292c1bc954d9d3}}
  - name: FP16
    given:
      a0: 0x47e
      memory: {0x47e: 017c9eee0000eabf ca5df94d27e72c3c af1b}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 0 12
            8 14 10
        M#1:
          dtype: FP16
          rows: |
            snan 3.71e-5 0x877e
            0x059b 7.15e-6 0x7ee8
    run: |
      BSTART.MSCATTER FP16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x47e: 6e029eee0000017c 9b05e87e7e877800}}
  - name: FP32
    given:
      a0: 0x454
      memory: {0x458: 0100807feaf76b37 af7c41c33914da95 d68ca6df783c0367 16039ef3}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 24 20
            4 8 12
        M#1:
          dtype: FP32
          rows: |
            snan 0x8cbf1bcc 0x6612bb53
            0xe01d5048 0xd60020ac 0x9454fcd8
    run: |
      BSTART.MSCATTER FP32
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x458: 48501de0ac2000d6 d8fc54940100807f 53bb1266cc1bbf8c}}
  - name: U64
    given:
      a0: 0x5f8
      memory: {0x5f8: 5ee52b7c2092ce5e 5c3f5b63eeb2b34e 4ee5f0f5af14f642 480df1f7f2b74210 0afd10ecdca30320 efdd329209b83a64 eb299f8a32ba77e1 6f957f0d1305e847 2477d9b58b584f41}
      tiles:
        T#1:
          dtype: U32
          rows: |
            32 56 0
            40 16 24
        M#1:
          dtype: U64
          rows: |
            0xf7222cce52060ce2 0x610aaa225a4f860d 0x198aed60606c17db
            0xea7b9408fb7d3975 0x00e530cddef6b863 0x89a0d3bb1fb67925
    run: |
      BSTART.MSCATTER U64
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x5f8: db176c6060ed8a19, 0x608: 63b8f6decd30e500 2579b61fbbd3a089 e20c0652ce2c22f7 75397dfb08947bea, 0x630: 0d864f5a22aa0a61}}
- rule: The base is the first GPR of B.IOR
  cases:
  - name: the zero register
    given:
      a0: 64
      memory: {0x402: 46dc6a960000b732 a91a}
      tiles:
        T#1: {dtype: U32, rows: [1032 1026]}
        M#1: {dtype: U16, rows: [31057 34672]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR
      BSTOP
    expect: {memory: {0x402: 70876a9600005179}}
  - name: another register
    given:
      s8: 0x400
      memory: {0x402: 82293fed00005eb9 2fe7}
      tiles:
        T#1: {dtype: U32, rows: [8 2]}
        M#1: {dtype: U16, rows: [2002 60426]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR s8
      BSTOP
    expect: {memory: {0x402: 0aec3fed0000d207}}
- rule: Only the valid region of the indices is read, by row and column
  cases:
  - name: a wider index tile with wild padding
    given:
      a0: 0x452
      memory: {0x454: 36e17056b3dfa832 0921e5298d88e480}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 16]
          pad: 0xffffffff
          rows: |
            14 4 6
            12 2 10
        M#1:
          dtype: U16
          rows: |
            23480 42180 61422
            46155 9308 51095
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x454: 5c24c4a4eeefa832 97c74bb4b85b}}
