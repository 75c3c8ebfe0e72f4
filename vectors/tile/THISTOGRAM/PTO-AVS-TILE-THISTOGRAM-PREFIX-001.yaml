id: PTO-AVS-TILE-THISTOGRAM-PREFIX-001
summary: "THISTOGRAM: running counts"
instruction: THISTOGRAM
origin: avs fill, with the model's results
rule: Column n counts the row's elements whose chosen byte is n or less
given:
  tiles:
    T#1: {dtype: U16, rows: [65281 128 32768 32767 32773]}
    U#1: {dtype: U8, rows: [128]}
run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
cases:
- name: the high byte of U16
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [1*127 2 4*127 5]}
- name: an undefined filter that is not read
  given:
    tiles:
      U#1: {dtype: U8, rows: [_]}
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [1*127 2 4*127 5]}
- name: the high byte of U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [0xff000001 0x00ffffff 0x80010203 0x80000000]}
  run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Null; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [1*128 3*127 4]}
- name: more than 255 of a kind
  given:
    tiles:
      T#1: {dtype: U16, shape: [1, 512], rows: [1024*12 512*287]}
      U#1: {dtype: U8, rows: [0]}
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [0 0 287 287 299*252]}
- name: more than 255 that pass a filter
  given:
    tiles:
      T#1: {dtype: U16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [1027]}
      U#1: {dtype: U8, rows: [4]}
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [0 0 0 259*253]}
- name: more than 255 of U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [1, 512], valid: [1, 259], repeat: true, rows: [0x04030201]}
      U#1: {dtype: U8, rows: [4]}
  run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Min; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [0 0 0 259*253]}
- name: one of each kind
  given:
    tiles:
      T#1: {dtype: U16, shape: [1, 256], rows: [21760 48640 54528 36352 16896 60672 23040 51968 45568 53760 256 40448 9728 49664 56320 41728 9472 6912 20224 11520 34560 41984 56832 52736 21248 23296 9216 29696 9984 59904 7424 46336 14080 42752 39168 24576 31744 59392 60160 30208 43264 45312 12544 33024 18688 6144 42496 52480 23552 5376 29440 19456 32768 25600 50944 2816 57344 61696 45824 58112 25856 48384 50432 17408 11264 24320 39936 31232 37120 4864 30976 44544 47872 6400 8960 20992 41472 61440 47104 63744 1024 59136 59648 49152 15616 1792 10752 25344 22528 26368 1280 11008 52224 20480 26880 21504 31488 14336 3328 56064 4608 54784 35328 27648 17920 30464 10240 46848 32256 27392 13824 36608 13312 12288 48896 44288 47360 50688 29952 48128 11776 28928 7168 51712 8192 28416 38912 62720 63488 64256 13568 18944 5632 55040 27904 27136 40960 55296 3584 36096 46592 53248 56576 58880 37888 2304 43008 36864 64000 52992 19968 49920 64512 62464 8704 65280 62208 26112 10496 35840 64768 12800 46080 0 19712 54016 40192 7936 34048 35584 23808 35072 40704 4096 6656 47616 32000 22784 57600 15360 63232 39680 2048 61184 18176 51200 43520 60928 58624 512 12032 55552 62976 58368 24832 38144 43776 41216 33536 49408 16384 38656 53504 25088 24064 13056 1536 19200 3840 55808 16640 61952 28160 15872 22016 33792 39424 44800 60416 51456 42240 30720 14592 22272 29184 57856 54272 37376 38400 16128 17664 17152 7680 45056 28672 34816 34304 18432 32512 37632 57088 15104 20736 26624 5888 44032 5120 33280 4352 8448 768 2560 65024 50176 14848 3072]}
      U#1: {dtype: U8, rows: [0]}
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], valid: [1, 256], cycle: 1, step: 1}
