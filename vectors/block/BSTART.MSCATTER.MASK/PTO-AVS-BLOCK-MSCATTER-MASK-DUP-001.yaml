id: PTO-AVS-BLOCK-MSCATTER-MASK-DUP-001
summary: MSCATTER.MASK lets any lane win a shared address
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given:
  a0: 0x400
  tiles:
    T#1: {dtype: U32, rows: [4 4 4]}
    U#1: {dtype: PRED, shape: [1, 4], rows: [1 1 1 0]}
run: |
  BSTART.MSCATTER.MASK U32
  B.DIM zero, 3, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111
  B.IOT U#1, mask=1111, <last>
  B.IOR a0
  BSTOP
cases:
- rule: Of the active lanes that share an address, any one wins, whole
  given:
    tiles:
      T#1: {dtype: U32, rows: [8 0 8 8]}
  cases:
  - name: not atomic
    given:
      memory: {0x400: d97ce659df72bdee 5df644c640b7fe70}
      tiles:
        M#1: {dtype: U32, rows: [0x903280e8 0x68028281 0xba79e38f 0x9e2c0d8b]}
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 4, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect:
    - {memory: {0x400: 81820268df72bdee 8fe379ba}}
    - {memory: {0x400: 81820268df72bdee e8803290}}
  - name: atomic
    given:
      memory: {0x400: a70c423a37c83eb8 f350988dd781a06c}
      tiles:
        M#1: {dtype: U32, rows: [0x0ceef0a8 0xb0bd5655 0x9f64ec63 0x162c5af6]}
    run: |
      BSTART.MSCATTER.MASK U32
      B.CATR atomic
      B.DIM zero, 4, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect:
    - {memory: {0x400: 5556bdb037c83eb8 63ec649f}}
    - {memory: {0x400: 5556bdb037c83eb8 a8f0ee0c}}
- rule: A lane that is not active never wins
  cases:
  - name: only lane 0 active
    given:
      memory: {0x404: 3f882e0c950b54a3}
      tiles:
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 0]}
        M#1: {dtype: U32, rows: [0x874b8ca6 0x433bcead 0x7b0cde61]}
    expect: {memory: {0x404: a68c4b87}}
  - name: only lane 1 active
    given:
      memory: {0x404: 24625f824017bbc9}
      tiles:
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 0]}
        M#1: {dtype: U32, rows: [0xf4e398e4 0x0377afb3 0x2bd4e4fa]}
    expect: {memory: {0x404: b3af7703}}
  - name: only lane 2 active
    given:
      memory: {0x404: 69815be25fb1d30b}
      tiles:
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 0 1]}
        M#1: {dtype: U32, rows: [0xe8fc9d56 0xbc836cb5 0x6c311a60]}
    expect: {memory: {0x404: 601a316c}}
