id: PTO-AVS-TILE-TSTORE-DIRECT-001
summary: "TSTORE: crossings, boundaries, default dimensions"
instruction: TSTORE
origin: avs fill, with the model's results
run: BSTART.TSTORE U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {}
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  given: {a0: 0x413, a1: 2}
  cases:
  - name: SPART, 131 by 512 of HiF4X2
    given:
      a0: 0x415
      a1: 0x101
      memory_size: 65536
      memory: {0x414: (a5)*33668}
      tiles:
        S37: HiF4X2 layout=ZN valid=131x512 repeat pad=1.25
         | -1 0.5 -0.75 1.75 1 -1.5 1.25
         | 1.5 -1.75 -1 0.5 -0.25 1.75 1
         | 0.75 -1.5 -0 -0.75 1.5 -0.5 0.25
         | 0.5 1.75 -1 -1.5 0.75 -0.75 -0.25
         | -1.25 -1.75 1.25 1.75 1 -1.5 -1
    run: |
      BSTART.TSTORE.SPART HiF4X2; B.DATR ND2ZN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 131, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x415: ((2c7be4c5b2475e)*36 2c7be4c5a5f62c79 (64cf9247f62c79)*36 64a5e3b8a6318e6b (1ae3b8a6318e6b)*35 1ae3b8a631a572ec (b329c73e9b72ec)*36 b329a5fd75e4dc5f (47cefd75e4dc5f)*35 47cefd75e4dca5)*26 (2c7be4c5b2475e)*36 2c7be4c5}}
  - name: local, 1021 by 67 of E1M2X2
    given:
      a0: 0x407
      a1: 35
      memory_size: 65536
      memory: {0x406: (a5)*35736}
      tiles:
        T#1: E1M2X2 pe_mask=0100 valid=1021x67 repeat
         | -0.25 0.25 -1.75 1.75 -1 1.5 0.75
         | -0 -1.25 0.5 -0.75 1 1.25 -0.5
         | 1.75 -1.5 -0.25 0.25 -1.75 0.75 -1.25
         | 1.5 -0 1.75 -1.5 -1 -0.25 -1.75
         | 0.5 -1.25 1.5 1.25 0.75 0.25 -0.5
    run: BSTART.TSTORE E1M2X2; C.B.DIMI 67, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 128, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x407: ((197f6c93f1c736)*4 197f6c93f1a7a5d8 (b2548a2d4ba5d8)*4 b2548a2daba5e719 (3f7d9ef1d3e719)*4 3f7d9ea1a586e79c (6f78cef986e79c)*4 6f78aea5d256132a (6d35a1d256132a)*4 6da5a5)*204 (197f6c93f1c736)*4 197f6c93f1a7}}
  - name: CUBE, 259 by 64 of BF16
    given:
      a0: 0x42e
      a1: 0x82
      memory_size: 65536
      memory: {0x42c: (a5)*33672}
      tiles:
        T#1: BF16 shape=264x64 layout=CUBE_N8 pe_mask=1100 valid=259x64 repeat
         | snan 0xb7bb 0x8a3f 3.85e15 0xccc7 1.19e8 0xaab3
         | 0xf6e4 0xec24 0.0447 0x1e58 3.02e17 171008 0x1aee
         | 0x2f62 0x07ec 0xb4ae 9.1e-14 0x997b 8.7e11 0x2c32
         | 0x1847 0xb45b 0xdb56 0x8f9f 0x6c5a 0x0766 3.25e-6
         | 0xe033 -6.7e27 0xba05 1760 0x2492 -2.6e-7 -3.94e9
    run: BSTART.TSTORE BF16; B.DATR N82ND, Null; C.B.DIMI 64, ->LB0; B.DIM zero, 0x103, ->LB1; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x42e: ((817fbbb73f8a5b59 c7cce34cb3aa)*9 817fa5a5e4f624ec (373d581e865c2748 ee1ae4f624ec)*8 373d581e865c2748 ee1ae4f6a5a5622f (ec07aeb4cd297b99 4b53322c622f)*9 a5a547185bb456db (9f8f5a6c66075a36 47185bb456db)*8 9f8f5a6c66075a36 4718a5a533e0aded (05badc4492248cb4 6bcf33e0aded)*8 05badc4492248cb4 6bcf33e0a5a5)*51 (817fbbb73f8a5b59 c7cce34cb3aa)*9 817fa5a5e4f624ec (373d581e865c2748 ee1ae4f624ec)*8 373d581e865c2748 ee1ae4f6a5a5622f (ec07aeb4cd297b99 4b53322c622f)*9 a5a547185bb456db (9f8f5a6c66075a36 47185bb456db)*8 9f8f5a6c66075a36 4718}}
  - name: Shared, 67 by 256 of S16
    given:
      a0: 0x43e
      a1: 0x202
      memory_size: 65536
      memory: {0x43c: (a5)*34440}
      tiles:
        S37: S16 layout=NZ valid=67x256 repeat pad=5
         | 29067 -26803 19417 4919 -10292 8077 -23880
         | -2268 19490 29170 -6512 23365 -16916 9211
         | 25337 -244 2193 -5749 8747 -6370 5395
         | 11377 -32210 15674 -5250 12376 29799 26536
         | 9640 23073 12363 26325 1767 -2747 13694
    run: BSTART.TSTORE S16; B.DATR ND2NZ, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x43e: ((8b714d97d94b3713 ccd78d1fb8a2)*36 8b714d97d94b3713 a5a524f7224cf271 (90e6455becbdfb23 24f7224cf271)*36 90e6a5a5f9620cff (91088be92b221ee7 1315f9620cff)*36 91088be9a5a5712c (2e823a3d7eeb5830 6774a867712c)*36 2e823a3d7eeba5a5 (a825215a4b30d566 e70645f57e35)*36 a825215a4b30d566 a5a5)*13 (8b714d97d94b3713 ccd78d1fb8a2)*36 8b714d97d94b3713 a5a524f7224cf271 (90e6455becbdfb23 24f7224cf271)*36 90e6}}
  - name: SPART, 61 by 128 of U64
    given:
      a0: 0x488
      a1: 0x408
      memory_size: 65536
      memory: {0x480: (a5)*62960}
      tiles:
        S37: U64 layout=ColumnMajor valid=61x128 repeat pad=5
         | 0x12fb8da0c08d8cd4 0x14a583c59c0e4990 0x47ac96ed62ee6503 0x9e6099639ccdca69 0x05b558b82312f70d 0xc654350ac1f48551 0xdd4d24c848925c52
         | 0x589d98e68d21115c 0xbbbadec1b3504b7b 0xb52ed53d80213833 0x8f26af355f901207 0x1a459c036f3b8888 0x1327431f74dc22db 0xa83141b179e8bbbc
         | 0xa587a23434ff16c4 0x53da765c21bdce0b 0x97a6e6685ef7e470 0x0104397104831822 0x6746c43629f8743e 0xbd72a1d1be89e416 0x53edf3434228f1e9
         | 0x55d24ec3f4c3a778 0xb811178c41dfca8f 0x9adb4c3b92344161 0x10aca61cb063093e 0xc68f1dc992c86b57 0x3753bb98a1b6d4a3 0xfab2fe28573daf4d
         | 0xd9d972b379e72632 0x016fd4754156f758 0xd40915954304fc57 0x903dd09c923267e8 0x8221f42e9b86e481 0x3c0e68ba9462276b 0xc8e6f461f7722a8d
    run: BSTART.TSTORE.SPART U64; B.DATR ND2DN, Zero; C.B.DIMI 128, 61, 128; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x488: ((d48c8dc0a08dfb12 90490e9cc583a514 0365ee62ed96ac47 69cacd9c6399609e 0df71223b858b505 5185f4c10a3554c6 525c9248c8244ddd)*4 d48c8dc0a08dfb12 90490e9cc583a514 0365ee62ed96ac47 69cacd9c6399609e (a5)*776 (5c11218de6989d58 7b4b50b3c1debabb 333821803dd52eb5 0712905f35af268f 88883b6f039c451a db22dc741f432713 bcbbe879b14131a8)*4 5c11218de6989d58 7b4b50b3c1debabb 333821803dd52eb5 0712905f35af268f (a5)*776 (c416ff3434a287a5 0bcebd215c76da53 70e4f75e68e6a697 2218830471390401 3e74f82936c44667 16e489bed1a172bd e9f1284243f3ed53)*4 c416ff3434a287a5 0bcebd215c76da53 70e4f75e68e6a697 2218830471390401 (a5)*776 (78a7c3f4c34ed255 8fcadf418c1711b8 614134923b4cdb9a 3e0963b01ca6ac10 576bc892c91d8fc6 a3d4b6a198bb5337 4daf3d5728feb2fa)*4 78a7c3f4c34ed255 8fcadf418c1711b8 614134923b4cdb9a 3e0963b01ca6ac10 (a5)*776 (3226e779b372d9d9 58f7564175d46f01 57fc0443951509d4 e86732929cd03d90 81e4869b2ef42182 6b276294ba680e3c 8d2a72f761f4e6c8)*4 3226e779b372d9d9 58f7564175d46f01 57fc0443951509d4 e86732929cd03d90 (a5)*776)*12 (d48c8dc0a08dfb12 90490e9cc583a514 0365ee62ed96ac47 69cacd9c6399609e 0df71223b858b505 5185f4c10a3554c6 525c9248c8244ddd)*4 d48c8dc0a08dfb12 90490e9cc583a514 0365ee62ed96ac47 69cacd9c6399609e}}
  - name: Shared, 259 by 32 of U32
    given:
      a0: 0x41c
      a1: 0x84
      memory_size: 65536
      memory: {0x418: (a5)*34192}
      tiles:
        S37: U32 layout=ColumnMajor valid=259x32 repeat pad=5
         | 0x6ff19b43 0x721501aa 0x56e47855 0xd04f042b 0xf5786d97 0x32bafc7c 0x89a85103
         | 0x83ea575a 0x2ed7b5b5 0xbd32aef6 0x80069067 0xf2aa2208 0x6a764ad3 0x31711a5a
         | 0x67c24433 0x3ef30d94 0xa7b47d06 0x24a638aa 0xcefeb1d9 0x042ba262 0xe26824cd
         | 0x62f7593b 0x9b5de7f3 0x3dd44098 0xeb55ee75 0x968d827d 0x54ebd937 0xea5133cc
         | 0x039fcaee 0xbf7e4cd8 0x567c7a6c 0x3d71d5bd 0x68a4c680 0xd6f01768 0x6d643ce3
    run: BSTART.TSTORE U32; B.DATR ND2DN, Zero; C.B.DIMI 32, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 32, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41c: ((439bf16faa011572 5578e4562b044fd0 976d78f57cfcba32 0351a889)*4 439bf16faa011572 5578e4562b044fd0 a5a5a5a55a57ea83 (b5b5d72ef6ae32bd 679006800822aaf2 d34a766a5a1a7131 5a57ea83)*4 b5b5d72ef6ae32bd 67900680a5a5a5a5 (3344c267940df33e 067db4a7aa38a624 d9b1fece62a22b04 cd2468e2)*4 3344c267940df33e 067db4a7aa38a624 a5a5a5a53b59f762 (f3e75d9b9840d43d 75ee55eb7d828d96 37d9eb54cc3351ea 3b59f762)*4 f3e75d9b9840d43d 75ee55eba5a5a5a5 (eeca9f03d84c7ebf 6c7a7c56bdd5713d 80c6a4686817f0d6 e33c646d)*4 eeca9f03d84c7ebf 6c7a7c56bdd5713d a5a5a5a5)*51 (439bf16faa011572 5578e4562b044fd0 976d78f57cfcba32 0351a889)*4 439bf16faa011572 5578e4562b044fd0 a5a5a5a55a57ea83 (b5b5d72ef6ae32bd 679006800822aaf2 d34a766a5a1a7131 5a57ea83)*4 b5b5d72ef6ae32bd 67900680a5a5a5a5 (3344c267940df33e 067db4a7aa38a624 d9b1fece62a22b04 cd2468e2)*4 3344c267940df33e 067db4a7aa38a624 a5a5a5a53b59f762 (f3e75d9b9840d43d 75ee55eb7d828d96 37d9eb54cc3351ea 3b59f762)*4 f3e75d9b9840d43d 75ee55eb}}
  - name: local, 1021 by 8 of FP64
    given:
      a0: 0x4c8
      a1: 72
      memory_size: 131072
      memory: {0x4c0: (a5)*73520}
      tiles:
        T#1: FP64 layout=NZ pe_mask=1110 valid=1021x8 repeat
         | snan 0x23442e0c1db69a99 0x29cc80a3190b5849 0x8bbbe40805a19a66 0xe951ed7ff31e5963 0x63d78f6f1d6977e7 0xb45dcea3f66ee7ce
         | 0xda5cfd9e92684a57 0x69a5664501c76863 0x92df66170fca24ed 0x24836eec76b36d74 0x4c9353ce0b0a0006 0x22b620e4c1c0696a 0x9b84ce9a4e337143
         | 0x87ea312b0e8d517c 0xa6eb80698602f724 0x8ff9f0152356c214 0xe0387d571d09557c 0xa36be1c4f14ff818 0xb33e4d382b5a877c 0xc9c77f673701e3c5
         | 0x8498cf548f8b825d 0x74b83b4fad28ec84 0xff6303c19f132631 0x9d236798750bdc47 0x8dc175ea9ea67a2a 0xe4d4b0a47653dac8 0x760c5c110f9a171b
         | 0x19a3cf6415bf61c8 0x3e939673be0a542b 0x50a35ddeb22670cd 0x24cf636f0e50296c 0xcb7f2f91d94711e3 0x2018ac018460bc84 0x61a7df9bd6ea77bb
    run: BSTART.TSTORE FP64; B.DATR NZ2ND, Zero; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x4c8: (010000000000f07f 999ab61d0c2e4423 49580b19a380cc29 669aa10508e4bb8b 63591ef37fed51e9 e777691d6f8fd763 cee76ef6a3ce5db4 010000000000f07f a5a5a5a5a5a5a5a5 574a68929efd5cda 6368c7014566a569 ed24ca0f1766df92 746db376ec6e8324 06000a0bce53934c 6a69c0c1e420b622 4371334e9ace849b 574a68929efd5cda a5a5a5a5a5a5a5a5 7c518d0e2b31ea87 24f702866980eba6 14c2562315f0f98f 7c55091d577d38e0 18f84ff1c4e16ba3 7c875a2b384d3eb3 c5e30137677fc7c9 7c518d0e2b31ea87 a5a5a5a5a5a5a5a5 5d828b8f54cf9884 84ec28ad4f3bb874 3126139fc10363ff 47dc0b759867239d 2a7aa69eea75c18d c8da5376a4b0d4e4 1b179a0f115c0c76 5d828b8f54cf9884 a5a5a5a5a5a5a5a5 c861bf1564cfa319 2b540abe7396933e cd7026b2de5da350 6c29500e6f63cf24 e31147d9912f7fcb 84bc608401ac1820 bb77ead69bdfa761 c861bf1564cfa319 a5a5a5a5a5a5a5a5)*204 010000000000f07f 999ab61d0c2e4423 49580b19a380cc29 669aa10508e4bb8b 63591ef37fed51e9 e777691d6f8fd763 cee76ef6a3ce5db4 010000000000f07f}}
  - name: Shared, 13 by 512 of S64
    given:
      a0: 0x418
      a1: 0x1008
      memory_size: 65536
      memory: {0x410: (a5)*53360}
      tiles:
        S37: S64 valid=13x512 repeat pad=5
         | 0x2c8277bcfa3a0a4c 0x580071d0dd02672f 0x0076b32d5c5c188f 0x1661edd071e75587 0x51dce9eec8dad624 0xf8367e7007955373 0xff0a3cd27ba37e27
         | 0x4a0a9186faafe12c 0xe391523063d95678 0xd09b1ef64a16cd07 0x9df2e5d9ff8bbc44 0x7451dffa81e01a58 0x2d8c793a22930c41 0x4e0b9d3e8a927c32
         | 0x2663a089dfe6116f 0xaeaf7cf78697549c 0x6446e53a070c7a72 0x282a42b9559ef18a 0x0f6abf6a632b22b0 0x47b3d7fb9860fed5 0xcb191e50f678f0e1
         | 0xe1daad82f18c57db 0x989ba8d86e2a6835 0x11a96db4a46f587c 0x7d347114415777d5 0x8bdae035004ba154 0x156647b9239c2609 0x808b4389e3376372
         | 0xc5b987a40e908fa2 0x53945cf248958bad 0x91a49db780b3e247 0x43a2c81249ae9b4d 0x97f48452bed67a33 0x96316fcd8adbb331 0xfe954646b802d93d
    run: BSTART.TSTORE S64; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x418: ((4c0a3afabc77822c 2f6702ddd0710058 8f185c5c2db37600 8755e771d0ed6116 24d6dac8eee9dc51 73539507707e36f8 277ea37bd23c0aff)*73 4c0a3afabc77822c a5a5a5a5a5a5a5a5 (2ce1affa86910a4a 7856d963305291e3 07cd164af61e9bd0 44bc8bffd9e5f29d 581ae081fadf5174 410c93223a798c2d 327c928a3e9d0b4e)*73 2ce1affa86910a4a a5a5a5a5a5a5a5a5 (6f11e6df89a06326 9c549786f77cafae 727a0c073ae54664 8af19e55b9422a28 b0222b636abf6a0f d5fe6098fbd7b347 e1f078f6501e19cb)*73 6f11e6df89a06326 a5a5a5a5a5a5a5a5 (db578cf182addae1 35682a6ed8a89b98 7c586fa4b46da911 d57757411471347d 54a14b0035e0da8b 09269c23b9476615 726337e389438b80)*73 db578cf182addae1 a5a5a5a5a5a5a5a5 (a28f900ea487b9c5 ad8b9548f25c9453 47e2b380b79da491 4d9bae4912c8a243 337ad6be5284f497 31b3db8acd6f3196 3dd902b8464695fe)*73 a28f900ea487b9c5 a5a5a5a5a5a5a5a5)*2 (4c0a3afabc77822c 2f6702ddd0710058 8f185c5c2db37600 8755e771d0ed6116 24d6dac8eee9dc51 73539507707e36f8 277ea37bd23c0aff)*73 4c0a3afabc77822c a5a5a5a5a5a5a5a5 (2ce1affa86910a4a 7856d963305291e3 07cd164af61e9bd0 44bc8bffd9e5f29d 581ae081fadf5174 410c93223a798c2d 327c928a3e9d0b4e)*73 2ce1affa86910a4a a5a5a5a5a5a5a5a5 (6f11e6df89a06326 9c549786f77cafae 727a0c073ae54664 8af19e55b9422a28 b0222b636abf6a0f d5fe6098fbd7b347 e1f078f6501e19cb)*73 6f11e6df89a06326}}
  - name: SPART, 259 by 256 of E2M1X2
    given:
      a1: 0x81
      memory_size: 65536
      memory: {0x412: (a5)*33412}
      tiles:
        S37: E2M1X2 layout=NZ valid=259x256 repeat pad=3
         | -0 -6 0.5 -1 -1.5 3 2
         | 1.5 6 -2 -0 -6 -4 -3
         | -0.5 0.5 1 1.5 3 -2 4
         | 6 -1.5 -3 0.5 -0 1.5 1
         | -0.5 -6 -4 6 -3 -1 -0
    run: |
      BSTART.TSTORE.SPART E2M1X2; B.DATR ND2NZ, Zero; B.DIM zero, 0x100, ->LB0; B.DIM zero, 0x103, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x413: ((f8a15b841fba45)*13 f8a15b841fa5a5a5 (a5)*30 (738cef3dc7f8de)*13 738cef3dc7a5a5a5 (a5)*30 (1932c59621536c)*13 1932c59621a5a5a5 (a5)*30 (b71d3872db8123)*13 b71d3872dba5a5a5 (a5)*30 (f97ead98efd78a)*13 f97ead98efa5a5a5 (a5)*30)*51 (f8a15b841fba45)*13 f8a15b841fa5a5a5 (a5)*30 (738cef3dc7f8de)*13 738cef3dc7a5a5a5 (a5)*30 (1932c59621536c)*13 1932c59621a5a5a5 (a5)*30 (b71d3872db8123)*13 b71d3872db}}
  - name: local, 131 by 128 of U16
    given:
      a0: 0x422
      a1: 0x102
      memory_size: 65536
      memory: {0x420: (a5)*33800}
      tiles:
        T#1: U16 layout=ColumnMajor pe_mask=1100 valid=131x128 repeat
         | 34922 56379 19182 38951 60649 30836 53326
         | 43380 19558 44641 53221 30391 31879 17748
         | 16132 53064 27697 23936 16870 8528 55550
         | 24775 19651 44067 28274 56962 16380 53812
         | 13023 38056 25172 47061 62353 59594 58395
    run: BSTART.TSTORE U16; B.DATR DN2ND, Zero; C.B.DIMI 128, 131, 128; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x422: ((6a883bdcee4a2798 e9ec74784ed0)*18 6a883bdca5a574a9 (664c61aee5cfb776 877c544574a9)*18 664ca5a5043f48cf (316c805de6415021 fed8043f48cf)*18 a5a5c760c34c23ac (726e82defc3f34d2 c760c34c23ac)*17 726e82defc3f34d2 c760c34ca5a5df32 (a8945462d5b791f3 cae81be4df32)*18 a894a5a5)*26 (6a883bdcee4a2798 e9ec74784ed0)*18 6a883bdc}}
  - name: SPART, 259 by 64 of FP16
    given:
      a0: 0x43a
      a1: 0x82
      memory_size: 65536
      memory: {0x438: (a5)*33672}
      tiles:
        S37: FP16 valid=259x64 repeat pad=3e-7
         | snan 0x9305 88.5 1733 0.4136 0x126c 59072
         | 0x88c7 0.1506 -0.191 0x951e -7856 11.17 23728
         | -6908 -4904 -1.563 0.11346 6.01 -0.946 -1232
         | -0.1938 161.25 40416 0.4937 -0.7197 0x9a8b 0.04733
         | 0x4e7a -0.1464 34400 -137.25 -0.069 -3098 1330
    run: BSTART.TSTORE.SPART FP16; C.B.DIMI 64, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 64, ->LB2; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x863a: (c788d2301db21e95 acef9649cb75)*9 c788a5a5bfeecaec (41be432f034691bb d0e4bfeecaec)*8 41be432f034691bb d0e4bfeea5a534b2 (0a59ef78e637c2b9 8b9a0f2a34b2)*9}}
  - name: CUBE, 67 by 128 of TF32
    given:
      a0: 0x444
      a1: 0x204
      memory_size: 65536
      memory: {0x440: (a5)*34576}
      tiles:
        T#1: TF32 shape=68x128 layout=CUBE_N8 valid=67x128 repeat
         | snan 5.223e7 0x30958000 0x23fb6000 75 0x33f7c000 0x97a2a000
         | 0x9ca12000 0.02022 0xacae4000 -369664 0xa5774000 0xcbf48000 0x0c014000
         | 0xa2d54000 0x7b868000 0x9f1ac000 0xe4548000 0x1021e000 0xe117a000 0x27dbe000
         | 0x2327c000 0x9d97a000 0x53dde000 52448 0xfeee6000 1.729e8 20704
         | 0x71e6e000 0xa192e000 1.255e9 0xda92a000 7.9e-11 0xd7404000 0xecb6c000
    run: BSTART.TSTORE TF32; B.DATR N82ND, Max; C.B.DIMI 128, 67; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x444: ((0020807f0040474c 008095300060fb23 0000964200c0f733 00a0a297)*18 0020807f0040474c a5a5a5a50020a19c (00a0a53c0040aeac 0080b4c8004077a5 0080f4cb0040010c 0020a19c)*18 00a0a53ca5a5a5a5 (0040d5a20080867b 00c01a9f008054e4 00e0211000a017e1 00e0db27)*18 0040d5a20080867b a5a5a5a500c02723 (00a0979d00e0dd53 00e04c470060eefe 00e0244d00c0a146 00c02723)*18 00a0979da5a5a5a5 (00e0e67100e092a1 00a0954e00a092da 00c0ad2e004040d7 00c0b6ec)*18 00e0e67100e092a1 a5a5a5a5)*13 (0020807f0040474c 008095300060fb23 0000964200c0f733 00a0a297)*18 0020807f0040474c a5a5a5a50020a19c (00a0a53c0040aeac 0080b4c8004077a5 0080f4cb0040010c 0020a19c)*18 00a0a53c}}
  - name: local, 131 by 256 of E2M3
    given:
      a0: 0x411
      a1: 0x101
      memory_size: 65536
      memory: {0x410: (a5)*33668}
      tiles:
        T#1: E2M3 layout=ZN pe_mask=1100 valid=131x256 repeat
         | 2.25 -3.75 -7 7.5 -1.625 1.875 -2.75
         | 5 1.25 -7.5 3 0.5 -2 -5
         | 5.5 3.25 -2.5 -0.25 -5.5 -7.5 3.5
         | -0.75 1.25 0.125 7.5 1.625 2.25 2.75
         | 0.625 -6.5 -2 2.5 -7.5 -1.25 -1.75
    run: |
      BSTART.TSTORE E2M3; B.DATR ZN2ND, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 131, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x411: ((11373e1f2d0f33)*36 11373e1fa51a0a3f (1404303a1a0a3f)*36 14a51b1532223b3f (161b1532223b3f)*35 161b153222a5260a (011f0d1113260a)*36 011fa5053d30123f (2a2e053d30123f)*35 2a2e053d3012a5)*26 (11373e1f2d0f33)*36 11373e1f}}
  - name: Shared, 259 by 128 of E4M3
    given:
      a0: 0x417
      a1: 0x81
      memory_size: 65536
      memory: {0x416: (a5)*33412}
      tiles:
        S37: E4M3 layout=ZN valid=259x128 repeat pad=0x05
         | 0x96 -0.75 0x1f -56 -0.4375 256 -0
         | -448 -32 240 -4.5 0.018 0x81 80
         | 0xaf 0x9c 0.03 -224 256 48 448
         | -8 15 0.625 -352 0.21875 -3.5 96
         | 5.5 nan 352 -0.018 0.46875 4.5 240
    run: BSTART.TSTORE E4M3; B.DATR ND2ZN, Zero; C.B.DIMI 128, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 128, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x417: ((96b41fe6ae7880)*18 96b4a5fee077c909 (816afee077c909)*17 816afee0a5af9c0f (f678647eaf9c0f)*17 f678647eaf9ca5d0 (5732fb26c66cd0)*18 57a54b7f7b892f49 (774b7f7b892f49)*17 774b7fa5)*51 (96b41fe6ae7880)*18 96b4a5fee077c909 (816afee077c909)*17 816afee0a5af9c0f (f678647eaf9c0f)*17 f678647eaf9ca5d0 (5732fb26c66cd0)*18 57}}
  - name: SPART, 259 by 32 of S32
    given:
      a0: 0x454
      a1: 0x84
      memory_size: 65536
      memory: {0x450: (a5)*34192}
      tiles:
        S37: S32 valid=259x32 repeat pad=5
         | 0x52caba12 0x19794bd9 0x7c7c7972 0xfb0f7492 0xeecc9726 0xc5f00710 0x4155d417
         | 0xf0fb2931 0xd8b8e4dc 0xf1de3743 0x3dfd03ae 0x86e016ea 0x8d79fe8c 0xd3aae1d0
         | 0x120846d8 0x28a6d5f3 0xa70e4ab9 0x534a3455 0x5a017aae 0x7a44c226 0xb77482c2
         | 0x1ef41f8d 0x179b4157 0x5de54cd3 0x6297b1e7 0xc0f85e58 0x4fddf6b8 0x7f496313
         | 0x0f1fb201 0xf7ecbad3 0x929a74b9 0xdca87ec6 0x92b21a0e 0x9e30cdff 0xe98a4469
    run: BSTART.TSTORE.SPART S32; C.B.DIMI 32, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 32, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x454: ((12baca52d94b7919 72797c7c92740ffb 2697ccee1007f0c5 17d45541)*4 12baca52d94b7919 72797c7c92740ffb a5a5a5a53129fbf0 (dce4b8d84337def1 ae03fd3dea16e086 8cfe798dd0e1aad3 3129fbf0)*4 dce4b8d84337def1 ae03fd3da5a5a5a5 (d8460812f3d5a628 b94a0ea755344a53 ae7a015a26c2447a c28274b7)*4 d8460812f3d5a628 b94a0ea755344a53 a5a5a5a58d1ff41e (57419b17d34ce55d e7b19762585ef8c0 b8f6dd4f1363497f 8d1ff41e)*4 57419b17d34ce55d e7b19762a5a5a5a5 (01b21f0fd3baecf7 b9749a92c67ea8dc 0e1ab292ffcd309e 69448ae9)*4 01b21f0fd3baecf7 b9749a92c67ea8dc a5a5a5a5)*51 (12baca52d94b7919 72797c7c92740ffb 2697ccee1007f0c5 17d45541)*4 12baca52d94b7919 72797c7c92740ffb a5a5a5a53129fbf0 (dce4b8d84337def1 ae03fd3dea16e086 8cfe798dd0e1aad3 3129fbf0)*4 dce4b8d84337def1 ae03fd3da5a5a5a5 (d8460812f3d5a628 b94a0ea755344a53 ae7a015a26c2447a c28274b7)*4 d8460812f3d5a628 b94a0ea755344a53 a5a5a5a58d1ff41e (57419b17d34ce55d e7b19762585ef8c0 b8f6dd4f1363497f 8d1ff41e)*4 57419b17d34ce55d e7b19762}}
  - name: SPART, 131 by 256 of E5M2
    given:
      a0: 0x411
      a1: 0x101
      memory_size: 65536
      memory: {0x410: (a5)*33668}
      tiles:
        S37: E5M2 valid=131x256 repeat pad=8e-5
         | snan -0.0009 -2048 -1.25 -0.1875 1536 -56
         | 3.5 -0.003 6144 112 -24 24576 384
         | -1280 -48 -8192 -6144 -112 -7168 0xa4
         | -0.625 0xa9 -0.0024 -0.75 -0.0009 -inf 3e-5
         | -0.375 -1.5 -1.75 0x7f -0 0x8a 0x20
    run: BSTART.TSTORE.SPART E5M2; B.DIM zero, 0x100, ->LB0; C.B.DIMI 131, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
  - name: CUBE, 61 by 256 of HF32
    given:
      a0: 0x40c
      a1: 0x404
      memory_size: 65536
      memory: {0x408: (a5)*62712}
      tiles:
        T#1: HF32 shape=64x256 layout=CUBE_N8 pe_mask=1000 valid=61x256 repeat
         | snan 0x89e14000 0x0e13a000 0x32352000 0x74b1c000 0xd9f37000 0x56ae8000
         | 0xbe617000 0x3b540000 0x386d3000 0x1141c000 0xd9c94000 0xaf765000 0x6ec7e000
         | 0x74115000 0x122ee000 0x265bd000 0x2c4a6000 -5.82e8 0x38248000 0xd7323000
         | 0xef1b1000 10164 0x09bce000 9.17e30 0x03d12000 0x09e88000 0xe2287000
         | 0xffdbc000 0xad776000 0xd5f44000 0xd8be0000 0x5950d000 0xb78e4000 0x7d022000
    run: BSTART.TSTORE HF32; B.DATR N82ND, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 61, ->LB1; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x40c: ((0010807f0040e189 00a0130e00203532 00c0b1740070f3d9 0080ae56)*36 0010807f0040e189 00a0130e00203532 a5a5a5a5007061be (0000543b00306d38 00c041110040c9d9 005076af00e0c76e 007061be)*36 0000543b00306d38 00c04111a5a5a5a5 (0050117400e02e12 00d05b2600604a2c 00c00ace00802438 003032d7)*36 0050117400e02e12 00d05b2600604a2c a5a5a5a500101bef (00d01e4600e0bc09 0080e7720020d103 0080e809007028e2 00101bef)*36 00d01e4600e0bc09 0080e772a5a5a5a5 (00c0dbff006077ad 0040f4d50000bed8 00d0505900408eb7 0020027d)*36 00c0dbff006077ad 0040f4d50000bed8 a5a5a5a5)*12 (0010807f0040e189 00a0130e00203532 00c0b1740070f3d9 0080ae56)*36 0010807f0040e189 00a0130e00203532}}
  - name: Shared, 1021 by 64 of E8M0
    given:
      a0: 0x40b
      a1: 65
      memory_size: 131072
      memory: {0x40a: (a5)*66366}
      tiles:
        S37: E8M0 layout=ColumnMajor valid=1021x64 repeat pad=2e-37
         | 1048576 8e25 4e22 5e-32 8e31 3e-18 3e36
         | 2e27 6e-17 1.5e20 6e14 3e-21 2e16 2e15
         | 6e-5 1e31 1e-22 3e-5 3e35 3e-33 1e-35
         | 7e-18 1e-32 4e-19 2e-10 1e-10 2e-7 1e21
         | 3e35 9e9 3e-29 1e-23 16384 6e-33 4e-28
    run: BSTART.TSTORE E8M0; B.DATR ND2DN, Zero; C.B.DIMI 64, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40b: ((93d5ca17e945f8)*9 93a5da49c2b03bb5 (b2da49c2b03bb5)*8 b2daa571e63670f5 (130b71e63670f5)*8 130b71a54615425f (5e69c54615425f)*8 5e69c546a5f5a020 (338d1424f5a020)*8 338d1424f5a5)*204 (93d5ca17e945f8)*9 93}}
  - name: local, 67 by 512 of U8
    given:
      a0: 0x40b
      a1: 0x201
      memory_size: 65536
      memory: {0x40a: (a5)*34372}
      tiles:
        T#1: U8 layout=NZ pe_mask=0001 valid=67x512 repeat
         | 77 115 51 99 30 124 3
         | 180 22 238 101 36 250 45
         | 195 67 140 249 207 120 149
         | 4 197 102 125 78 59 24
         | 49 156 240 149 182 131 88
    run: BSTART.TSTORE U8; B.DATR NZ2ND, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x40b: ((4d7333631e7c03)*73 4da5b416ee6524fa (2db416ee6524fa)*72 2db4a5c3438cf9cf (7895c3438cf9cf)*72 7895c3a504c5667d (4e3b1804c5667d)*72 4e3b1804a5319cf0 (95b68358319cf0)*72 95b6835831a5)*13 (4d7333631e7c03)*73 4da5b416ee6524fa (2db416ee6524fa)*72 2db4}}
  - name: SPART, 131 by 256 of HiF8
    given:
      a0: 0x407
      a1: 0x101
      memory_size: 65536
      memory: {0x406: (a5)*33668}
      tiles:
        S37: HiF8 layout=ColumnMajor valid=131x256 repeat pad=4e-6
         | 0xd1 -3.25 0xda 0xdc 0.21875 0xb7 3.75
         | -5e-5 -20 1.125 -3.25 0xdb 0.4375 -3e-5
         | 0xd8 0x71 -3.75 16 -20 7.5 -1.875
         | -0.875 28 0.625 20 4e-6 -0.0004 1024
         | 0xbe 0xbd 0xd7 -0.0005 -0.0002 0x56 -0.003
    run: BSTART.TSTORE.SPART HiF8; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 131, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x407: ((d195dadc3eb717)*36 d195dadca5ffc109 (95db36feffc109)*36 95a5d8719740c127 (8fd8719740c127)*35 8fd8719740a59e43 (1a4105f9649e43)*36 1a41a5bebdd7f6fb (56f3bebdd7f6fb)*35 56f3bebdd7f6a5)*26 (d195dadc3eb717)*36 d195dadc}}
  - name: Shared, 67 by 512 of S8
    given:
      a0: 0x419
      a1: 0x201
      memory_size: 65536
      memory: {0x418: (a5)*34372}
      tiles:
        S37: S8 layout=ColumnMajor valid=67x512 repeat pad=5
         | 63 -7 -16 -40 67 26 20
         | -88 82 -77 -38 -41 49 -12
         | 90 -116 9 97 -50 71 -13
         | 26 106 -32 -119 15 69 3
         | -118 54 -114 94 -48 -106 68
    run: BSTART.TSTORE S8; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x419: ((3ff9f0d8431a14)*73 3fa5a852b3dad731 (f4a852b3dad731)*72 f4a8a55a8c0961ce (47f35a8c0961ce)*72 47f35aa51a6ae089 (0f45031a6ae089)*72 0f45031aa58a368e (5ed096448a368e)*72 5ed096448aa5)*13 (3ff9f0d8431a14)*73 3fa5a852b3dad731 (f4a852b3dad731)*72 f4a8}}
  - name: Shared, 131 by 512 of S4X2
    given:
      a0: 0x405
      a1: 0x101
      memory_size: 65536
      memory: {0x404: (a5)*33668}
      tiles:
        S37: S4X2 layout=ColumnMajor valid=131x512 repeat pad=5
         | -2 -6 -1 4 -8 5 -7
         | -4 1 -3 3 7 -2 -8
         | 4 2 -7 5 -3 -1 1
         | 6 7 -8 -2 2 4 5
         | -4 -7 -5 -1 6 3 -6
    run: BSTART.TSTORE S4X2; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 131, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x405: ((ae4f58e9fa8495)*36 ae4f58e9a51c3de7 (c8d1738e1c3de7)*36 c8a52459fd4192d5 (1f2459fd4192d5)*35 1f2459fd41a576e8 (4265872e5476e8)*36 4265a59cfb36cab9 (6fa39cfb36cab9)*35 6fa39cfb36caa5)*26 (ae4f58e9fa8495)*36 ae4f58e9}}
  - name: local, 67 by 128 of FP32
    given:
      a0: 0x40c
      a1: 0x204
      memory_size: 65536
      memory: {0x408: (a5)*34576}
      tiles:
        T#1: FP32 layout=NZ valid=67x128 repeat
         | snan 0xb186a91d 0x74404135 0xd29dcad7 0x3c1e5d10 0xe1f76b5b 0x1b386edf
         | 0x786816d2 0xc669cfcc 0x4979b0d9 0xcf1e1edd 0x9346c289 0xbdab2aa5 0xa8bcc029
         | 0xe0257e07 0x0b329c00 0xc922f5ec 0xc7f8d622 0x95293c87 0x4714eae5 0x302e084d
         | 0xa630bbba 0xa22a8d79 0x2b25ede3 0xfe0ff352 0x065b5c1c 0xaf4037d4 0xf49bbbbf
         | 0x217fc070 0x15b03cce 0x2996399f 0x7ed85df8 0xc9621cb5 0xf53376c7 0x534f1bb6
    run: BSTART.TSTORE FP32; B.DATR NZ2ND, Zero; C.B.DIMI 128, 67, 128; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40c: ((0100807f1da986b1 35414074d7ca9dd2 105d1e3c5b6bf7e1 df6e381b)*18 0100807f1da986b1 a5a5a5a5d2166878 (cccf69c6d9b07949 dd1e1ecf89c24693 a52aabbd29c0bca8 d2166878)*18 cccf69c6a5a5a5a5 (077e25e0009c320b ecf522c922d6f8c7 873c2995e5ea1447 4d082e30)*18 077e25e0009c320b a5a5a5a5babb30a6 (798d2aa2e3ed252b 52f30ffe1c5c5b06 d43740afbfbb9bf4 babb30a6)*18 798d2aa2a5a5a5a5 (70c07f21ce3cb015 9f399629f85dd87e b51c62c9c77633f5 b61b4f53)*18 70c07f21ce3cb015 a5a5a5a5)*13 (0100807f1da986b1 35414074d7ca9dd2 105d1e3c5b6bf7e1 df6e381b)*18 0100807f1da986b1 a5a5a5a5d2166878 (cccf69c6d9b07949 dd1e1ecf89c24693 a52aabbd29c0bca8 d2166878)*18 cccf69c6}}
  - name: SPART, 1021 by 1 of TF32
    given:
      a0: 0x444
      a1: 8
      memory_size: 16384
      memory: {0x440: (a5)*8172}
      tiles:
        S37: TF32 layout=ColumnMajor valid=1021x1 repeat pad=0x00000005 | snan | 0x9f2d8000 | 0x6b342000 | 0x0d070000 | 0x0c742000
    run: BSTART.TSTORE.SPART TF32; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x444: (0020807fa5a5a5a5 00802d9fa5a5a5a5 0020346ba5a5a5a5 0000070da5a5a5a5 0020740ca5a5a5a5)*204 0020807f}}
  - name: Shared, 67 by 35 of E8M0
    given:
      a0: 0x405
      a1: 36
      memory: {0x404: (a5)*2413}
      tiles:
        S37: E8M0 layout=ZN valid=67x35 repeat pad=2e-37
         | 4 3e26 2e-12 2e-13 2e-6 1e-28 6e-17
         | 3e20 1e-6 2e-33 1.4e17 4096 4e-34 4e22
         | 2e31 0x77 4e-25 4e-28 524288 2e-5 3e30
         | 4194304 8e25 3e-24 1 8e28 1e-38 8e-37
         | 4e28 3e14 3e26 6e-8 2e25 0.0002 5e-32
    run: BSTART.TSTORE E8M0; B.DATR ND2ZN, Zero; C.B.DIMI 35, 67, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x405: ((81d758556c2249)*5 a5c36b12b88b10ca (c36b12b88b10ca)*4 a5e7772e24926fe4 (e7772e24926fe4)*4 a595d5317fdf0107 (95d5317fdf0107)*4 a5deafd767d37317 (deafd767d37317)*4 a5)*13 (81d758556c2249)*5 a5c36b12b88b10ca (c36b12b88b10ca)*4}}
  - name: CUBE, 67 by 32 of FP16
    given:
      a0: 0x432
      a1: 66
      memory_size: 8192
      memory: {0x430: (a5)*4424}
      tiles:
        T#1: FP16 shape=72x32 layout=CUBE_N8 pe_mask=0010 valid=67x32 repeat
         | snan -62656 0xcfda -30000 0x1455 -61984 -0.923
         | 0xa1c3 0x7f6a -7140 -28304 0x9fb2 0.488 0xff67
         | -3404 0x1d1e -13.25 0x7fa9 0x0d25 0x86fb 0.00213
         | -446 0.7886 27200 0x8c7c 0x82e8 1769 0xa4ed
         | 15.734 0x8e01 0x9495 9.32e-5 0x8fe6 0.3352 0.1113
    run: BSTART.TSTORE FP16; B.DATR N82ND, Null; C.B.DIMI 32, 67; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x432: ((017ca6fbdacf53f7 551491fb62bb)*4 017ca6fbdacf53f7 a5a5c3a16a7ff9ee (e9f6b29fcf3767ff c3a16a7ff9ee)*4 e9f6a5a5a6ea1e1d (a0caa97f250dfb86 5d18a6ea1e1d)*4 a0caa97fa5a5f8de (4f3aa4767c8ce882 e966eda4f8de)*4 4f3aa4767c8ca5a5 (de4b018e95941c06 e68f5d35202f)*4 de4b018e95941c06 a5a5)*13 (017ca6fbdacf53f7 551491fb62bb)*4 017ca6fbdacf53f7 a5a5c3a16a7ff9ee (e9f6b29fcf3767ff c3a16a7ff9ee)*4 e9f6}}
  - name: local, 1 by 512 of HF32
    given:
      a0: 0x42c
      a1: 0x804
      memory: {0x428: (a5)*2056}
      tiles:
        T#1: HF32 pe_mask=0100 valid=1x512 repeat | snan 4.12e11 0xec6aa000 0x02365000 0x6b925000 0xaf590000 0x6ebe7000
    run: BSTART.TSTORE HF32; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x42c: (0010807f00e0bf52 00a06aec00503602 0050926b000059af 0070be6e)*73 0010807f}}
  - name: local, 61 by 35 of BF16
    given:
      a0: 0x402
      a1: 72
      memory_size: 8192
      memory: {0x400: (a5)*4394}
      tiles:
        T#1: BF16 layout=NZ pe_mask=1100 valid=61x35 repeat
         | snan 0xa832 8.9e20 139 0xa0ca 0x293e -5.6e32
         | 0xfdc0 987136 0xa06f 97.5 0x4079 0x86cb -9.8e-5
         | 0xdc2d 2.24e27 -5.37e9 -2.49e7 0xb17d 2.44e14 0x74e1
         | 0xf22e 0x29f5 2.92e15 2.14e9 8781824 -0.046 0x126a
         | 0xf937 0xade0 0xe60b 0xe1fa 5.8e28 0xa547 0x83e4
    run: BSTART.TSTORE BF16; B.DATR NZ2ND, Zero; C.B.DIMI 35, 61, 64; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x402: ((817f32a841620b43 caa03e29ddf5)*5 a5a5c0fd71496fa0 (c3427940cb86ceb8 c0fd71496fa0)*4 c3427940cb86ceb8 a5a52ddce86ca0cf (becb7db15e57e174 2ddce86ca0cf)*4 becb7db15e57e174 a5a52ef2f5292659 (ff4e064b3cbd6a12 2ef2f5292659)*4 ff4e064b3cbd6a12 a5a537f9e0ad0be6 (fae13b6f47a5e483 37f9e0ad0be6)*4 fae13b6f47a5e483 a5a5)*12 (817f32a841620b43 caa03e29ddf5)*5}}
  - name: SPART, 3 by 131 of FP64
    given:
      a0: 0x498
      a1: 0x420
      memory_size: 8192
      memory: {0x490: (a5)*3176}
      tiles:
        S37: FP64 layout=ColumnMajor valid=3x131 repeat pad=0x0000000000000005
         | snan 0x04969c1dabd66c8e 0x3ab2916c5c064193 0x40792c027e69cf93 0x2da6446d80f2cc96 0xf3ce8b435188ebf7 0x943b7e8ca28773bc
         | 0xf176f4a69c77d244 0x844d55d7cb9fc7c5 0x4b9e1f3a2a16286d 0x39fdcbc9c093a14f 0x963d56c1e85b92f6 0xdac4211c82a7038b 0xf79bd5b2c9105af4
         | 0x64fc0669be5eaff8 0xb9a007a65eb84b0e 0x46a9840ac7e0f194 0x172e27a3a2b0a215 0xf3b743ff69191ce1 0xe0af7e59e31a9a1e 0x7c76269f65fd262f
    run: BSTART.TSTORE.SPART FP64; B.DATR ND2DN, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x498: (010000000000f07f 8e6cd6ab1d9c9604 9341065c6c91b23a 93cf697e022c7940 96ccf2806d44a62d f7eb8851438bcef3 bc7387a28c7e3b94)*18 010000000000f07f 8e6cd6ab1d9c9604 9341065c6c91b23a 93cf697e022c7940 96ccf2806d44a62d a5a5a5a5a5a5a5a5 (44d2779ca6f476f1 c5c79fcbd7554d84 6d28162a3a1f9e4b 4fa193c0c9cbfd39 f6925be8c1563d96 8b03a7821c21c4da f45a10c9b2d59bf7)*18 44d2779ca6f476f1 c5c79fcbd7554d84 6d28162a3a1f9e4b 4fa193c0c9cbfd39 f6925be8c1563d96 a5a5a5a5a5a5a5a5 (f8af5ebe6906fc64 0e4bb85ea607a0b9 94f1e0c70a84a946 15a2b0a2a3272e17 e11c1969ff43b7f3 1e9a1ae3597eafe0 2f26fd659f26767c)*18 f8af5ebe6906fc64 0e4bb85ea607a0b9 94f1e0c70a84a946 15a2b0a2a3272e17 e11c1969ff43b7f3}}
  - name: CUBE, 19 by 128 of E2M1X2
    given:
      a0: 0x409
      a1: 65
      memory: {0x408: (a5)*1236}
      tiles:
        T#1: E2M1X2 shape=32x128 layout=CUBE_M32 valid=19x128 repeat
         | 1 -3 -0.5 -6 -2 2 -0
         | 0.5 4 1.5 -4 3 1 -6
         | -2 2 -0 -0.5 6 -3 -1.5
         | -1 -4 3 0.5 -6 2 -2
         | -3 -0.5 1.5 -1.5 -0 -4 4
    run: BSTART.TSTORE E2M1X2; B.DATR M322ND, Min; C.B.DIMI 128, 19; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: ((d2f94c289dcf84)*9 d2a561e3251f365e (f261e3251f365e)*8 f261a54c98d7cb84 (79bd4c98d7cb84)*8 79bd4ca5ea154fac (5ef1c4ea154fac)*8 5ef1c4eaa59db3e8 (d6398b6e9db3e8)*8 d6398b6e9da5)*3 (d2f94c289dcf84)*9 d2a561e3251f365e (f261e3251f365e)*8 f261a54c98d7cb84 (79bd4c98d7cb84)*8 79bd4ca5ea154fac (5ef1c4ea154fac)*8 5ef1c4ea}}
  - name: Shared, 19 by 512 of U4X2
    given:
      a0: 0x40f
      a1: 0x101
      memory_size: 8192
      memory: {0x40e: (a5)*4884}
      tiles:
        S37: U4X2 layout=ZN valid=19x512 repeat pad=5
         | 6 12 9 15 2 5 7
         | 14 11 10 1 3 6 4
         | 9 8 14 2 5 15 10
         | 7 3 4 8 11 6 1
         | 5 15 10 3 7 2 13
    run: BSTART.TSTORE U4X2; B.DATR ND2ZN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40f: ((c6f952679c2f75)*36 c6f95267a5be1a63 (e4ab3146be1a63)*36 e4a5892ef59ae852 (af892ef59ae852)*35 af892ef59aa53784 (6b7143b8163784)*36 6b71a5f53a275daf (73d2f53a275daf)*35 73d2f53a275da5)*3 (c6f952679c2f75)*36 c6f95267a5be1a63 (e4ab3146be1a63)*36 e4a5892ef59ae852 (af892ef59ae852)*35 af892ef59aa53784 (6b7143b8163784)*36 6b71}}
  - name: local, 13 by 128 of FP32
    given:
      a0: 0x454
      a1: 0x204
      memory_size: 8192
      memory: {0x450: (a5)*6712}
      tiles:
        T#1: FP32 layout=ZN pe_mask=0100 valid=13x128 repeat
         | snan 0xe8cd41f6 0xdc034984 0x3a2f869e 0x5fb3af17 0x44eac934 0x22096310
         | 0xcbb70cab 0x6c3327c9 0x1c38a19c 0x480bb1ae 0xd9c20f5a 0xcc63a08f 0xe7468868
         | 0x14d37877 0xd29e3e33 0xfdd2a614 0x0d58da6d 0x93875338 0x567275be 0x1e19b15e
         | 0xfa18a391 0x21d6c23a 0xfb247ad4 0xe15e97b7 0xc88ba94c 0x40294144 0x2ee7f971
         | 0x0420edab 0xe7fefc58 0xf1ec2be2 0xac8aed23 0x30c08f0c 0x3351263d 0xb5afe8e1
    run: BSTART.TSTORE FP32; B.DATR ZN2ND, Zero; C.B.DIMI 128, 13, 128; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x454: ((0100807ff641cde8 844903dc9e862f3a 17afb35f34c9ea44 10630922)*18 0100807ff641cde8 a5a5a5a5ab0cb7cb (c927336c9ca1381c aeb10b485a0fc2d9 8fa063cc688846e7 ab0cb7cb)*18 c927336ca5a5a5a5 (7778d314333e9ed2 14a6d2fd6dda580d 38538793be757256 5eb1191e)*18 7778d314333e9ed2 a5a5a5a591a318fa (3ac2d621d47a24fb b7975ee14ca98bc8 4441294071f9e72e 91a318fa)*18 3ac2d621a5a5a5a5 (abed200458fcfee7 e22becf123ed8aac 0c8fc0303d265133 e1e8afb5)*18 abed200458fcfee7 a5a5a5a5)*2 (0100807ff641cde8 844903dc9e862f3a 17afb35f34c9ea44 10630922)*18 0100807ff641cde8 a5a5a5a5ab0cb7cb (c927336c9ca1381c aeb10b485a0fc2d9 8fa063cc688846e7 ab0cb7cb)*18 c927336ca5a5a5a5 (7778d314333e9ed2 14a6d2fd6dda580d 38538793be757256 5eb1191e)*18 7778d314333e9ed2}}
  - name: SPART, 1021 by 8 of E2M3
    given:
      a0: 0x407
      a1: 9
      memory_size: 16384
      memory: {0x406: (a5)*9190}
      tiles:
        S37: E2M3 valid=1021x8 repeat pad=0.625
         | 2.25 5 -5 -0.625 -1.375 3 -2.75
         | -2 -1 0.5 -2.5 -0.5 -6.5 -5
         | 5 -3.25 1.5 -0.125 -3.75 0.125 1.75
         | -6.5 -2.75 6 2 -2.25 0.75 1.5
         | 3.25 0.875 1.875 0.375 -2 1.625 0.5
    run: BSTART.TSTORE.SPART E2M3; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
    expect: {memory: {0x1f07: (3d331c1031060c3d a515070f03300d04 15a5111a3a252b14 3311a53028043224 3d3a30a51a350c21 37010e1aa5)*50 3d331c1031060c3d a515070f03300d04 15a5111a3a252b14 3311}}
  - name: local, 13 by 32 of FP32
    given:
      a0: 0x46c
      a1: 0x84
      memory: {0x468: (a5)*1720}
      tiles:
        T#1: FP32 layout=NZ pe_mask=1110 valid=13x32 repeat
         | snan 0xb9a9e01b 0xc972b067 0x612db594 0xa13117ac 0x601eecd5 0xb8b054bb
         | 0x8a671f39 0x7139c028 0x8f34ad70 0x1d9a974c 0xdba9a62b 0x6f80c37b 0x906ac5e3
         | 0xabc0812c 0x188b68ef 0x660ec736 0x79fabedc 0xd7fa063d 0x09d02059 0x9e9b2d5e
         | 0x405f3d9a 0x128b5f2d 0xf5961962 0xc5f23d74 0x4f18392f 0x93d92604 0xcd44cf9d
         | 0xae73038e 0x63b8026f 0xb206b85a 0xcc79e56f 0x8f24316f 0xed49d0a5 0x594298ee
    run: BSTART.TSTORE FP32; B.DATR NZ2ND, Zero; C.B.DIMI 32, 13, 32; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x46c: ((0100807f1be0a9b9 67b072c994b52d61 ac1731a1d5ec1e60 bb54b0b8)*4 0100807f1be0a9b9 67b072c994b52d61 a5a5a5a5391f678a (28c0397170ad348f 4c979a1d2ba6a9db 7bc3806fe3c56a90 391f678a)*4 28c0397170ad348f 4c979a1da5a5a5a5 (2c81c0abef688b18 36c70e66dcbefa79 3d06fad75920d009 5e2d9b9e)*4 2c81c0abef688b18 36c70e66dcbefa79 a5a5a5a59a3d5f40 (2d5f8b12621996f5 743df2c52f39184f 0426d9939dcf44cd 9a3d5f40)*4 2d5f8b12621996f5 743df2c5a5a5a5a5 (8e0373ae6f02b863 5ab806b26fe579cc 6f31248fa5d049ed ee984259)*4 8e0373ae6f02b863 5ab806b26fe579cc a5a5a5a5)*2 (0100807f1be0a9b9 67b072c994b52d61 ac1731a1d5ec1e60 bb54b0b8)*4 0100807f1be0a9b9 67b072c994b52d61 a5a5a5a5391f678a (28c0397170ad348f 4c979a1d2ba6a9db 7bc3806fe3c56a90 391f678a)*4 28c0397170ad348f 4c979a1da5a5a5a5 (2c81c0abef688b18 36c70e66dcbefa79 3d06fad75920d009 5e2d9b9e)*4 2c81c0abef688b18 36c70e66dcbefa79}}
  - name: Shared, 259 by 1 of U64
    given:
      a0: 0x498
      a1: 16
      memory_size: 8192
      memory: {0x490: (a5)*4152}
      tiles:
        S37: U64 valid=259x1 repeat pad=5 | 0xcbacc99833169129 | 0xd1b32fea64940916 | 0xe5b740a14b62b3cd | 0x914fe540f38d9fa2 | 0xdd2c7008733555ff
    run: BSTART.TSTORE U64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x498: (2991163398c9accb a5a5a5a5a5a5a5a5 16099464ea2fb3d1 a5a5a5a5a5a5a5a5 cdb3624ba140b7e5 a5a5a5a5a5a5a5a5 a29f8df340e54f91 a5a5a5a5a5a5a5a5 ff55357308702cdd a5a5a5a5a5a5a5a5)*51 2991163398c9accb a5a5a5a5a5a5a5a5 16099464ea2fb3d1 a5a5a5a5a5a5a5a5 cdb3624ba140b7e5 a5a5a5a5a5a5a5a5 a29f8df340e54f91}}
  - name: Shared, 259 by 1 of S64
    given:
      a0: 0x438
      a1: 16
      memory_size: 8192
      memory: {0x430: (a5)*4152}
      tiles:
        S37: S64 layout=ColumnMajor valid=259x1 repeat pad=5 | 0xb906866d5eca73f3 | 0xada024e9f512f31e | 0x9947f26d6e3a4d30 | 0xb17a750ca99a3ecc | 0x38bfb086b1b11fa6
    run: BSTART.TSTORE S64; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x438: (f373ca5e6d8606b9 a5a5a5a5a5a5a5a5 1ef312f5e924a0ad a5a5a5a5a5a5a5a5 304d3a6e6df24799 a5a5a5a5a5a5a5a5 cc3e9aa90c757ab1 a5a5a5a5a5a5a5a5 a61fb1b186b0bf38 a5a5a5a5a5a5a5a5)*51 f373ca5e6d8606b9 a5a5a5a5a5a5a5a5 1ef312f5e924a0ad a5a5a5a5a5a5a5a5 304d3a6e6df24799 a5a5a5a5a5a5a5a5 cc3e9aa90c757ab1}}
  - name: CUBE, 3 by 259 of S32
    given:
      a0: 0x444
      a1: 0x410
      memory_size: 8192
      memory: {0x440: (a5)*3124}
      tiles:
        T#1: S32 shape=4x264 layout=CUBE_N8 valid=3x259 repeat
         | 0xf8432c31 0x7119e60d 0x6f94af6f 0xbefb33a7 0x3f04336f 0xab5276bc 0x743dff0f
         | 0xff9bcb3d 0x93ba6e00 0x44c028bd 0x05d08ceb 0xdfeac4e7 0xf38c80b1 0xc45c03be
         | 0x1b65f8eb 0xbd77f59b 0xee160ebb 0x450ed676 0x8995ae0a 0x0a90afe7 0x47c9b3af
    run: BSTART.TSTORE S32; B.DATR N82ND, Null; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x444: (312c43f80de61971 6faf946fa733fbbe 6f33043fbc7652ab 0fff3d74)*37 a5a5a5a53dcb9bff (006eba93bd28c044 eb8cd005e7c4eadf b1808cf3be035cc4 3dcb9bff)*36 006eba93bd28c044 eb8cd005e7c4eadf b1808cf3be035cc4 a5a5a5a5ebf8651b (9bf577bdbb0e16ee 76d60e450aae9589 e7af900aafb3c947 ebf8651b)*36 9bf577bdbb0e16ee 76d60e450aae9589 e7af900aafb3c947}}
  - name: local, 19 by 256 of E8M0
    given:
      a1: 0x101
      memory_size: 8192
      memory: {0x412: (a5)*4884}
      tiles:
        T#1: E8M0 layout=ColumnMajor pe_mask=0010 valid=19x256 repeat
         | 1 8e22 1e-19 6e-11 3e-20 16 4e37
         | 2e26 3e7 8e-28 2e24 3e-30 5e-10 0.0001
         | 131072 8e28 1e-19 6e-11 8e-31 1e-25 2e-21
         | 4e-6 4e-19 3e26 2e21 16 2e-7 5e-10
         | 2e16 9e-13 3e7 0.25 8e31 2e29 2e-13
    run: |
      BSTART.TSTORE E8M0; B.DATR DN2ND, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x413: ((7fcb405d3e83fc)*36 7fcb405da5d69825 (d01d6072d69825)*36 d0a590df405d1b2c (3a90df405d1b2c)*35 3a90df405da56d42 (d7c68369606d42)*36 d7c6a5b557987de9 (e055b557987de9)*35 e055b557987da5)*3 (7fcb405d3e83fc)*36 7fcb405da5d69825 (d01d6072d69825)*36 d0a590df405d1b2c (3a90df405d1b2c)*35 3a90df405da56d42 (d7c68369606d42)*36 d7c6}}
  - name: local, 259 by 3 of U32
    given:
      a0: 0x404
      a1: 16
      memory_size: 8192
      memory: {0x400: (a5)*4148}
      tiles:
        T#1: U32 valid=259x3 repeat
         | 0xfbc2bc85 0x07ab77e4 0x0f87dd6d
         | 0x030e8691 0x6838c790 0xb79f8b0a
         | 0xbb209e06 0x0b6d4a54 0x90e63097
         | 0xa1ba64d9 0x9da3b628 0x09c80e6f
         | 0x5460d8b7 0x064a67ef 0x1f8d5c25
    run: BSTART.TSTORE U32; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x404: (85bcc2fbe477ab07 6ddd870fa5a5a5a5 91860e0390c73868 0a8b9fb7a5a5a5a5 069e20bb544a6d0b 9730e690a5a5a5a5 d964baa128b6a39d 6f0ec809a5a5a5a5 b7d86054ef674a06 255c8d1fa5a5a5a5)*51 85bcc2fbe477ab07 6ddd870fa5a5a5a5 91860e0390c73868 0a8b9fb7a5a5a5a5 069e20bb544a6d0b 9730e690a5a5a5a5 d964baa128b6a39d 6f0ec809}}
  - name: SPART, 1 by 1031 of U32
    given:
      a0: 0x44c
      a1: 0x1020
      memory_size: 8192
      memory: {0x448: (a5)*4132}
      tiles:
        S37: U32 layout=ColumnMajor valid=1x1031 repeat pad=5 | 0x19edf3f5 0x05c2cdb9 0xa81aa856 0xd83e1a19 0xd3f819f4 0xb9245796 0x2bb7d89e
    run: BSTART.TSTORE.SPART U32; B.DATR ND2DN, Zero; B.DIM zero, 0x407, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x44c: (f5f3ed19b9cdc205 56a81aa8191a3ed8 f419f8d3965724b9 9ed8b72b)*147 f5f3ed19b9cdc205}}
  - name: CUBE, 131 by 8 of S8
    given:
      a0: 0x40b
      a1: 9
      memory: {0x40a: (a5)*1180}
      tiles:
        T#1: S8 shape=144x8 layout=CUBE_N8 pe_mask=1000 valid=131x8 repeat
         | 86 -2 -3 -67 67 19 64
         | -90 116 18 7 -51 91 3
         | -104 -30 -64 106 36 -38 -111
         | -71 13 -120 -57 99 -28 8
         | 120 -87 -83 33 -6 14 102
    run: BSTART.TSTORE S8; B.DATR N82ND, Max; C.B.DIMI 8, 131; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x40b: (56fefdbd43134056 a5a6741207cd5b03 a6a598e2c06a24da 9198a5b90d88c763 e408b9a578a9ad21 fa0e6678a5)*26 56fefdbd43134056}}
  - name: CUBE, 61 by 19 of E3M2
    given:
      a0: 0x40d
      a1: 20
      memory: {0x40c: (a5)*1221}
      tiles:
        T#1: E3M2 shape=64x24 layout=CUBE_N8 pe_mask=0001 valid=61x19 repeat
         | -3 -4 2.5 -2 -0.4375 1 -6
         | -5 -20 0.3125 0.625 3 0.25 8
         | -0.625 0.5 -12 -0.875 4 -20 -5
         | -1.5 -28 7 1 -2.5 -10 0.75
         | 1.75 -20 1.5 -0.3125 -0 0.4375 5
    run: BSTART.TSTORE E3M2; B.DATR N82ND, Zero; C.B.DIMI 19, 61; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x40d: (32341130270c3632 341130270c363234 113027a5353d0509 120418353d050912 0418353d050912a5 29083a2b143d3529 083a2b143d352908 3a2b14a52e3f170c 31390a2e3f170c31 390a2e3f170c31a5 0f3d0e252007150f 3d0e252007150f3d 0e2520a5)*12 32341130270c3632 341130270c363234 113027}}
  - name: Shared, 19 by 128 of E4M3
    given:
      a1: 0x81
      memory: {0x412: (a5)*2452}
      tiles:
        S37: E4M3 valid=19x128 repeat pad=0x05
         | -24 2.75 0x05 -112 0.014 0.15625 128
         | -5 0.25 0x97 -12 -120 -176 0.0625
         | 0.625 0xa9 -3.5 0x11 0.28125 -40 -60
         | -0.375 1 1.625 -4.5 9 0x01 0.125
         | -40 -0.1875 0.09375 -128 2.25 72 0x16
    run: BSTART.TSTORE E4M3; C.B.DIMI 128, 19, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x413: ((dc4305ee072270)*18 dc43a5ca2897d4ef (f318ca2897d4ef)*17 f318ca28a532a9c6 (1129e2e732a9c6)*17 1129e2e732a9a5ac (383dc9510120ac)*18 38a5e2a41cf04169 (16e2a41cf04169)*17 16e2a4a5)*3 (dc4305ee072270)*18 dc43a5ca2897d4ef (f318ca2897d4ef)*17 f318ca28a532a9c6 (1129e2e732a9c6)*17 1129e2e732a9a5ac (383dc9510120ac)*18 38}}
  - name: local, 61 by 128 of HiF8
    given:
      a0: 0x41d
      a1: 0x81
      memory_size: 16384
      memory: {0x41c: (a5)*7870}
      tiles:
        T#1: HiF8 layout=ColumnMajor pe_mask=0001 valid=61x128 repeat
         | -2048 48 0xd2 -4.5 -0.0002 nan 4
         | 0x5c 0xd9 -4 0xd8 -5e-5 -32768 9e-5
         | -3.75 -2.25 0.00024 0.3125 1e-6 128 -2e-6
         | 0x39 0x5b -13 0xf4 2e-6 -160 2.25
         | 0x3d 0xba -5e-5 7 -0.375 512 0xda
    run: BSTART.TSTORE HiF8; B.DATR DN2ND, Zero; C.B.DIMI 128, 61, 128; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x41d: ((e646d2a1fb8020)*18 e646a55cd9a0d8ff (ee7d5cd9a0d8ff)*17 ee7d5cd9a5979178 (32034c84979178)*17 32034c849791a539 (5badf404cd1139)*18 5ba53dbaff26b462 (da3dbaff26b462)*17 da3dbaa5)*12 (e646d2a1fb8020)*18 e646}}
  - name: Shared, 67 by 32 of E1M2X2
    given:
      a0: 0x40b
      a1: 17
      memory: {0x40a: (a5)*1140}
      tiles:
        S37: E1M2X2 shape=128x64 layout=ZN valid=67x32 repeat pad=1.25
         | -1.75 -1.5 -0 -0.75 0.5 0.75 1.5
         | 1.25 -1 1.75 -1.5 1 -1.75 -0
         | -0.25 0.5 0.25 -0.5 0.75 -0.75 -1
         | 1.25 -1.75 -1.5 -0 1.75 1 -1.25
         | 0.5 -1 0.75 -0.25 1.25 -1.75 0.25
    run: BSTART.TSTORE E1M2X2; B.DATR ND2ZN, Zero; C.B.DIMI 32, 67, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40b: (efb832f68e2b63ef b832f68e2b63efb8 a5c5e7f4587c4e8f c5e7f4587c4e8fc5 e7a529a1b39c123a cb29a1b39c123acb 29a1a5f58e475def 78d4f58e475def78 d4f58ea5c293f521 3c591fc293f5213c 591fc293a5)*13 efb832f68e2b63ef b832f68e2b63efb8 a5c5e7f4587c4e8f c5e7f4587c4e8fc5 e7}}
  - name: CUBE, 67 by 19 of E2M3
    given:
      a0: 0x40d
      a1: 20
      memory: {0x40c: (a5)*1341}
      tiles:
        T#1: E2M3 shape=80x24 layout=CUBE_N8 pe_mask=1000 valid=67x19 repeat
         | 2.5 -4.5 2 -1.5 -2.75 7.5 3.5
         | 1.875 4.5 -1.375 -0.875 -2 -0.125 2
         | -2.5 3.25 6.5 5 -3 -0.25 -0
         | 1.75 6 -0.625 4.5 -5 3.75 0.75
         | -4.5 -5.5 0.25 -1.125 1.125 4.5 3.25
    run: BSTART.TSTORE E2M3; B.DATR N82ND, Min; C.B.DIMI 19, 67; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x40d: (1239102c331f1612 39102c331f161239 102c33a50f192b27 3021100f192b2730 21100f192b2730a5 32151d1a34222032 151d1a3422203215 1d1a34a50e1c2519 3a17060e1c25193a 17060e1c25193aa5 393b022909191539 3b0229091915393b 022909a5)*13 1239102c331f1612 39102c331f161239 102c33a50f192b27 3021100f192b2730 21100f192b2730}}
  - name: Shared, 61 by 19 of FP16
    given:
      a0: 0x40e
      a1: 40
      memory: {0x40c: (a5)*2442}
      tiles:
        S37: FP16 layout=ZN valid=61x19 repeat pad=3e-7
         | snan 0x0c39 0x0480 956 9.44e-5 0x8c77 0.2786
         | -3924 49216 -3066 13.21 0xae5a 0xa636 0x09f1
         | 0x7d86 0x13b0 0.2352 -0.5884 -8036 0.3735 12.93
         | -22.11 0xa5f4 -1.255 -331.5 -3.66 0x86d8 8.555
         | 0xc85a -8128 -0.111 303.75 -71.25 1e-7 0xa1b5
    run: BSTART.TSTORE FP16; B.DATR ND2ZN, Zero; C.B.DIMI 19, 61, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40e: ((017c390c80047863 3006778c7534)*2 017c390c80047863 3006a5a5aaeb027a (fde99b4a5aae36a6 f109aaeb027a)*2 fde99b4a5aaea5a5 (867db0138733b5b8 d9effa35774a)*2 867db0138733b5b8 d9efa5a587cdf4a5 (05bd2edd52c3d886 474887cdf4a5)*2 05bd2edd52c3a5a5 (5ac8f0ef1bafbf5c 74d40200b5a1)*2 5ac8f0ef1bafbf5c 74d4a5a5)*12 (017c390c80047863 3006778c7534)*2 017c390c80047863 3006}}
  - name: CUBE, 61 by 67 of E5M2
    given:
      a0: 0x409
      a1: 68
      memory_size: 8192
      memory: {0x408: (a5)*4149}
      tiles:
        T#1: E5M2 shape=64x72 layout=CUBE_N8 valid=61x67 repeat
         | snan -12 0x8a 0x14 40960 -10 0.875
         | 96 2e-5 640 0.00024 -32768 -0.0001 -5e-5
         | 0.00037 -1.25 0.0003 -256 0.875 -2e-5 0.75
         | -28672 0xaa 896 14336 -10240 -768 inf
         | 12288 0.3125 0x27 0x21 0.03125 0.15625 -320
    run: BSTART.TSTORE E5M2; B.DATR N82ND, Zero; C.B.DIMI 67, 61; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: ((7dca8a1479c93b)*9 7dca8a14a5560161 (0cf88783560161)*9 0ca50ebd0ddc3b81 (3a0ebd0ddc3b81)*8 3a0ebd0ddca5f7aa (6373f1e27cf7aa)*9 6373a57235272128 (31dd7235272128)*8 31dd72352721a5)*12 (7dca8a1479c93b)*9 7dca8a14}}
  - name: CUBE, 61 by 19 of TF32
    given:
      a0: 0x434
      a1: 80
      memory_size: 8192
      memory: {0x430: (a5)*4884}
      tiles:
        T#1: TF32 shape=64x24 layout=CUBE_N8 valid=61x19 repeat
         | snan 0x7fb14000 0x07612000 0x88414000 0x965d4000 0x65c9e000 0x0eeca000
         | 0xd6108000 0xeab1c000 0x8556a000 0x66eba000 0xf66be000 0xf04f2000 0x95daa000
         | 0x0391c000 0xd0a1a000 0xab694000 0xb62fc000 0x5dc50000 0x870d6000 72.0625
         | 0xaffe8000 0xcbdd0000 0xe951e000 0x08050000 0xf6f7e000 0x10c4e000 -18080
         | 0x980b4000 0xf85b4000 0x94e6c000 0x068b0000 0x9ff02000 0x9992a000 0x81e6e000
    run: BSTART.TSTORE TF32; B.DATR N82ND, Max; C.B.DIMI 19, 61; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x434: ((0020807f0040b17f 0020610700404188 00405d9600e0c965 00a0ec0e)*2 0020807f0040b17f 0020610700404188 00405d96a5a5a5a5 (008010d600c0b1ea 00a0568500a0eb66 00e06bf600204ff0 00a0da95)*2 008010d600c0b1ea 00a0568500a0eb66 00e06bf6a5a5a5a5 (00c0910300a0a1d0 004069ab00c02fb6 0000c55d00600d87 00209042)*2 00c0910300a0a1d0 004069ab00c02fb6 0000c55da5a5a5a5 (0080feaf0000ddcb 00e051e900000508 00e0f7f600e0c410 00408dc6)*2 0080feaf0000ddcb 00e051e900000508 00e0f7f6a5a5a5a5 (00400b9800405bf8 00c0e69400008b06 0020f09f00a09299 00e0e681)*2 00400b9800405bf8 00c0e69400008b06 0020f09fa5a5a5a5)*12 (0020807f0040b17f 0020610700404188 00405d9600e0c965 00a0ec0e)*2 0020807f0040b17f 0020610700404188 00405d96}}
  - name: Shared, 67 by 32 of U16
    given:
      a0: 0x40a
      a1: 66
      memory_size: 8192
      memory: {0x408: (a5)*4424}
      tiles:
        S37: U16 layout=ZN valid=67x32 repeat pad=5
         | 15954 34240 13114 37881 53224 55626 37458
         | 41584 27063 38044 6284 4306 18675 48446
         | 40649 57934 54103 25971 62378 50982 49211
         | 64947 59999 56633 19101 41752 62075 29882
         | 60899 5771 60799 7986 27632 23135 18179
    run: BSTART.TSTORE U16; B.DATR ND2ZN, Zero; C.B.DIMI 32, 67, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40a: ((523ec0853a33f993 e8cf4ad95292)*4 523ec0853a33f993 a5a570a2b7699c94 (8c18d210f3483ebd 70a2b7699c94)*4 8c18a5a5c99e4ee2 (57d37365aaf326c7 3bc0c99e4ee2)*4 57d37365a5a5b3fd (5fea39dd9d4a18a3 7bf2ba74b3fd)*4 5fea39dd9d4aa5a5 (e3ed8b167fed321f f06b5f5a0347)*4 e3ed8b167fed321f a5a5)*13 (523ec0853a33f993 e8cf4ad95292)*4 523ec0853a33f993 a5a570a2b7699c94 (8c18d210f3483ebd 70a2b7699c94)*4 8c18}}
  - name: SPART, 13 by 64 of U16
    given:
      a0: 0x412
      a1: 0x82
      memory: {0x410: (a5)*1692}
      tiles:
        S37: U16 valid=13x64 repeat pad=5
         | 26370 61021 39614 53655 59742 64994 11768
         | 26568 480 24045 18267 7153 61779 14135
         | 13424 8462 64182 18255 35267 63737 31616
         | 3299 48565 40152 44030 6057 50710 1624
         | 61492 49089 2602 54605 24139 55287 7462
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 64, 13, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x412: ((02675deebe9a97d1 5ee9e2fdf82d)*9 0267a5a5c867e001 (ed5d5b47f11b53f1 3737c867e001)*8 ed5d5b47f11b53f1 3737c867a5a57034 (0e21b6fa4f47c389 f9f8807b7034)*9 a5a5e30cb5bdd89c (feaba91716c65806 e30cb5bdd89c)*8 feaba91716c65806 e30ca5a534f0c1bf (2a0a4dd54b5ef7d7 261d34f0c1bf)*8 2a0a4dd54b5ef7d7 261d34f0a5a5)*2 (02675deebe9a97d1 5ee9e2fdf82d)*9 0267a5a5c867e001 (ed5d5b47f11b53f1 3737c867e001)*8 ed5d5b47f11b53f1 3737c867a5a57034 (0e21b6fa4f47c389 f9f8807b7034)*9}}
  - name: local, 13 by 256 of U8
    given:
      a0: 0x41d
      a1: 0x101
      memory_size: 8192
      memory: {0x41c: (a5)*3342}
      tiles:
        T#1: U8 layout=ZN pe_mask=0100 valid=13x256 repeat
         | 235 249 217 116 94 62 5
         | 154 36 102 236 164 82 96
         | 227 75 225 63 46 241 249
         | 93 68 109 185 184 227 79
         | 134 207 165 149 107 67 48
    run: BSTART.TSTORE U8; B.DATR ZN2ND, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x41d: ((ebf9d9745e3e05)*36 ebf9d974a59a2466 (eca452609a2466)*36 eca5e34be13f2ef1 (f9e34be13f2ef1)*35 f9e34be13fa55d44 (6db9b8e34f5d44)*36 6db9a586cfa5956b (433086cfa5956b)*35 433086cfa595a5)*2 (ebf9d9745e3e05)*36 ebf9d974a59a2466 (eca452609a2466)*36 eca5e34be13f2ef1 (f9e34be13f2ef1)*35 f9e34be13f}}
  - name: Shared, 131 by 19 of U4X2
    given:
      a0: 0x405
      a1: 11
      memory: {0x404: (a5)*1442}
      tiles:
        S37: U4X2 layout=ColumnMajor valid=131x19 repeat pad=5
         | 10 14 8 15 12 9 13
         | 5 2 1 10 7 6 3
         | 12 9 14 8 13 15 7
         | 5 2 10 12 9 4 11
         | 8 13 15 1 3 5 7
    run: BSTART.TSTORE U4X2; B.DATR ND2DN, Zero; C.B.DIMI 19, 131, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x405: (eaf89cad8ecfd9ea f8aca525a1675312 7a3625a1a7a59c8e fdc7e9d87f9c8ead a525ca495ba29cb4 25caa9a5d81f5387 fd3175d81fa3a5)*26 eaf89cad8ecfd9ea f8ac}}
  - name: SPART, 19 by 32 of U64
    given:
      a0: 0x4f8
      a1: 0x108
      memory_size: 8192
      memory: {0x4f0: (a5)*5024}
      tiles:
        S37: U64 layout=ZN valid=19x32 repeat pad=5
         | 0x617efea026e60e5c 0xabb7b168aec655e9 0xce4e8fce93a59860 0xf7c08931769cc866 0x3f07c42186aa7487 0x54c1ac926f22e553 0x72ec3f76a1cf0da0
         | 0xa69cfb222afa3705 0x13fc8a72756281d0 0x6ad7622db9c43c8f 0x2526176cbb80539d 0xa9dd865ac2ec35e2 0x78a169a0a5075f5a 0xa438552fe28688a1
         | 0xddd2958325fb5a9e 0x7f2435422d73b78d 0xb956db5232e80554 0xd3e97521b47f9ceb 0x287727aad87c5bb1 0xbb62998dad23c287 0x71ed2f35bca94744
         | 0x852425057a8e4e9d 0x522803b9611fa031 0x9dafb9e88bf96904 0x90413a869e635144 0x16ef4ff7c51755b2 0x71e2e7a32962a9ca 0xa60aad79f543278b
         | 0xf52b0981b1487a3a 0x1acc153e65019a80 0xe2353089228b8d8a 0x62982aa03dd127eb 0xbfd221a6bb24302a 0x967ed3e970e3882d 0x0da6709441276803
    run: BSTART.TSTORE.SPART U64; B.DATR ND2ZN, Zero; C.B.DIMI 32, 19, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x4f8: ((5c0ee626a0fe7e61 e955c6ae68b1b7ab 6098a593ce8f4ece 66c89c763189c0f7 8774aa8621c4073f 53e5226f92acc154 a00dcfa1763fec72)*4 5c0ee626a0fe7e61 e955c6ae68b1b7ab 6098a593ce8f4ece 66c89c763189c0f7 a5a5a5a5a5a5a5a5 (0537fa2a22fb9ca6 d0816275728afc13 8f3cc4b92d62d76a 9d5380bb6c172625 e235ecc25a86dda9 5a5f07a5a069a178 a18886e22f5538a4)*4 0537fa2a22fb9ca6 d0816275728afc13 8f3cc4b92d62d76a 9d5380bb6c172625 a5a5a5a5a5a5a5a5 (9e5afb258395d2dd 8db7732d4235247f 5405e83252db56b9 eb9c7fb42175e9d3 b15b7cd8aa277728 87c223ad8d9962bb 4447a9bc352fed71)*4 9e5afb258395d2dd 8db7732d4235247f 5405e83252db56b9 eb9c7fb42175e9d3 a5a5a5a5a5a5a5a5 (9d4e8e7a05252485 31a01f61b9032852 0469f98be8b9af9d 4451639e863a4190 b25517c5f74fef16 caa96229a3e7e271 8b2743f579ad0aa6)*4 9d4e8e7a05252485 31a01f61b9032852 0469f98be8b9af9d 4451639e863a4190 a5a5a5a5a5a5a5a5 (3a7a48b181092bf5 809a01653e15cc1a 8a8d8b22893035e2 eb27d13da02a9862 2a3024bba621d2bf 2d88e370e9d37e96 036827419470a60d)*4 3a7a48b181092bf5 809a01653e15cc1a 8a8d8b22893035e2 eb27d13da02a9862 a5a5a5a5a5a5a5a5)*3 (5c0ee626a0fe7e61 e955c6ae68b1b7ab 6098a593ce8f4ece 66c89c763189c0f7 8774aa8621c4073f 53e5226f92acc154 a00dcfa1763fec72)*4 5c0ee626a0fe7e61 e955c6ae68b1b7ab 6098a593ce8f4ece 66c89c763189c0f7 a5a5a5a5a5a5a5a5 (0537fa2a22fb9ca6 d0816275728afc13 8f3cc4b92d62d76a 9d5380bb6c172625 e235ecc25a86dda9 5a5f07a5a069a178 a18886e22f5538a4)*4 0537fa2a22fb9ca6 d0816275728afc13 8f3cc4b92d62d76a 9d5380bb6c172625 a5a5a5a5a5a5a5a5 (9e5afb258395d2dd 8db7732d4235247f 5405e83252db56b9 eb9c7fb42175e9d3 b15b7cd8aa277728 87c223ad8d9962bb 4447a9bc352fed71)*4 9e5afb258395d2dd 8db7732d4235247f 5405e83252db56b9 eb9c7fb42175e9d3 a5a5a5a5a5a5a5a5 (9d4e8e7a05252485 31a01f61b9032852 0469f98be8b9af9d 4451639e863a4190 b25517c5f74fef16 caa96229a3e7e271 8b2743f579ad0aa6)*4 9d4e8e7a05252485 31a01f61b9032852 0469f98be8b9af9d 4451639e863a4190}}
  - name: Shared, 1021 by 1 of FP64
    given:
      a0: 0x4d8
      a1: 16
      memory_size: 32768
      memory: {0x4d0: (a5)*16344}
      tiles:
        S37: FP64 layout=ColumnMajor valid=1021x1 repeat pad=0x0000000000000005 | snan | 0xddff2943a7550ea2 | 0x9ac345334805f683 | 0x165fac5838184bc4 | 0xbda228496be277fc
    run: BSTART.TSTORE FP64; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x4d8: (010000000000f07f a5a5a5a5a5a5a5a5 a20e55a74329ffdd a5a5a5a5a5a5a5a5 83f605483345c39a a5a5a5a5a5a5a5a5 c44b183858ac5f16 a5a5a5a5a5a5a5a5 fc77e26b4928a2bd a5a5a5a5a5a5a5a5)*204 010000000000f07f}}
  - name: SPART, 67 by 64 of E4M3
    given:
      a0: 0x41d
      a1: 65
      memory_size: 8192
      memory: {0x41c: (a5)*4356}
      tiles:
        S37: E4M3 layout=ColumnMajor valid=67x64 repeat pad=0x05
         | 32 -6.5 1.125 0.625 -2 -64 -416
         | 1.625 0.9375 -0.8125 -6 0x27 -72 7.5
         | -4.5 0x90 -22 160 128 -4 0xab
         | -2.25 -96 -0.1875 -0 208 0.875 0x06
         | 128 36 0x16 1.875 22 0xaf 160
    run: BSTART.TSTORE.SPART E4M3; B.DATR ND2DN, Zero; C.B.DIMI 64, 67, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41d: ((60cd3932c0e8fd)*9 60a53d37b5cc27e9 (4f3d37b5cc27e9)*8 4f3da5c990db7270 (c8abc990db7270)*8 c8abc9a5c1eca480 (753606c1eca480)*8 753606c1a5706116 (3f5baf72706116)*8 3f5baf7270a5)*13 (60cd3932c0e8fd)*9 60a53d37b5cc27e9 (4f3d37b5cc27e9)*8 4f3d}}
  - name: CUBE, 61 by 32 of BF16
    given:
      a0: 0x412
      a1: 66
      memory_size: 8192
      memory: {0x410: (a5)*4028}
      tiles:
        T#1: BF16 shape=64x32 layout=CUBE_N8 valid=61x32 repeat
         | snan 0xab35 0x0cc8 0x9ad9 6.9e34 0x91ad 1504
         | 147 0xda1f 2.32e8 0xaccb 6e35 2.8e10 0xa9a8
         | 0xdfbf 1.2e18 0x8bcb 4.64e19 5.3e-28 1236992 0xe31b
         | 0xeac4 -4.82e8 5e9 -5.6e13 0xac3c -5e-9 0xa86d
         | 2.8e22 0x2323 0x1a3b 9.03e30 0xdab3 0x290d 0x1c28
    run: BSTART.TSTORE BF16; B.DATR N82ND, Null; C.B.DIMI 32, 61; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x412: ((817f35abc80cd99a 5579ad91bc44)*4 817f35abc80cd99a a5a513431fda5d4d (cbace77ad150a8a9 13431fda5d4d)*4 cbaca5a5bfdf855d (cb8b216028129749 1be3bfdf855d)*4 cb8b2160a5a5c4ea (e6cd954f4cd63cac acb16da8c4ea)*4 e6cd954f4cd6a5a5 (be6423233b1ae472 b3da0d29281c)*4 be6423233b1ae472 a5a5)*12 (817f35abc80cd99a 5579ad91bc44)*4 817f35abc80cd99a}}
  - name: Shared, 3 by 512 of S16
    given:
      a0: 0x41e
      a1: 0x402
      memory_size: 8192
      memory: {0x41c: (a5)*3080}
      tiles:
        S37: S16 layout=ColumnMajor valid=3x512 repeat pad=5
         | -26687 9921 1724 16044 -20045 -15594 10612
         | 22966 -32687 -11079 31937 -6132 26767 -21948
         | -25474 -15773 30078 25785 28207 -331 -28460
    run: BSTART.TSTORE S16; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41e: (c197c126bc06ac3e b3b116c37429)*73 c197a5a5b6595180 (b9d4c17c0ce88f68 44aab6595180)*72 b9d4c17c0ce88f68 44aab659a5a57e9c (63c27e75b9642f6e b5fed4907e9c)*73}}
  - name: Shared, 13 by 259 of HiF4X2
    given:
      a0: 0x41d
      a1: 0x83
      memory: {0x41c: (a5)*1704}
      tiles:
        S37: HiF4X2 valid=13x259 repeat pad=1.25
         | -0.75 1.5 0.25 -0.25 -1.5 -1.75 -0
         | 0.75 1.25 -0.75 1.5 1 0.5 -1
         | -0.5 0.25 -0.25 -0 -1.25 1.5 1.25
         | 0.5 1.75 -1.5 -1.75 -0.25 0.75 -0.5
         | -1.25 1.25 0.5 1.5 1.75 -1.75 -0
    run: BSTART.TSTORE HiF4X2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41d: ((6b91feb816e98f)*18 6b91fea8a5536b24 (3cb546c2536b24)*18 aca51a896da591d8 (561a896da591d8)*17 561a896da5a572fe (392ae79fa372fe)*18 39aaa55d62f7d825 (768f5d62f7d825)*17 768f5d62f7a8a5)*2 (6b91feb816e98f)*18 6b91fea8a5536b24 (3cb546c2536b24)*18 aca51a896da591d8 (561a896da591d8)*17 561a896d}}
  - name: Shared, 61 by 131 of S4X2
    given:
      a1: 67
      memory_size: 8192
      memory: {0x412: (a5)*4088}
      tiles:
        S37: S4X2 layout=ZN valid=61x131 repeat pad=5
         | 3 -1 -4 -2 -8 4 6
         | 2 -7 -6 -3 -1 -4 -5
         | -2 5 2 3 -7 7 -1
         | -6 1 -8 -5 4 5 -3
         | 2 -4 -7 6 -6 -8 4
    run: BSTART.TSTORE S4X2; B.DATR ND2ZN, Zero; C.B.DIMI 131, 61; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x413: ((f3ec4836cf8e64)*9 f3eca8a592dacf2b (a9fdbc92dacf2b)*8 a9fdbc92daafa55e (3279ef2593f75e)*9 32a9a51ab854ad81 (4bd51ab854ad81)*8 4bd51ab8a4a5c269 (8a249ca648c269)*9 aaa5)*12 (f3ec4836cf8e64)*9 f3eca8}}
  - name: SPART, 67 by 32 of HiF8
    given:
      a0: 0x415
      a1: 33
      memory: {0x414: (a5)*2212}
      tiles:
        S37: HiF8 layout=NZ valid=67x32 repeat pad=4e-6
         | 0xb9 16 -0.1875 15 -6e-5 11 0.625
         | 7.5 -9e-5 2e-6 -384 -768 64 -112
         | -2048 0xf0 0.014 14 0x57 0.375 -2.5
         | 4096 -128 768 3072 24576 0x39 16
         | 384 1024 -3.5 0xb3 -0.875 0.003 0xbd
    run: BSTART.TSTORE.SPART HiF8; B.DATR ND2NZ, Zero; C.B.DIMI 32, 67, 32; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x415: ((b940bc2ffc2b1a)*4 b940bc2fa527fd04 (e1e348cb27fd04)*4 e1a5e6f05f2e5734 92e6f05f2e573492 e6f05f2e573492e6 f05f2e573492e6f0 5f2ea568cc63676d 394068cc63676d39 4068cc63676d3940 68cc63676d394068 cc6367a5616496b3 (9e73bd616496b3)*4 a5)*6 (b940bc2ffc2b1a)*4 b940bc2fa527fd04 (e1e348cb27fd04)*4 e1}}
  - name: Shared, 13 by 512 of E3M2
    given:
      a0: 0x403
      a1: 0x201
      memory_size: 8192
      memory: {0x402: (a5)*6670}
      tiles:
        S37: E3M2 layout=NZ valid=13x512 repeat pad=0.3125
         | -3 -0.375 20 -0.875 0.125 -0.25 1
         | 0.625 -3.5 -0 24 5 -1.25 -0.4375
         | -12 -0.1875 6 20 -6 -0.25 -8
         | -2 14 0.625 -16 -0.1875 2.5 1.5
         | 5 4 -1 -3 -1.25 0.125 0.5
    run: BSTART.TSTORE E3M2; B.DATR ND2NZ, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x403: ((32261d2b02240c)*73 32a50933201e152d (270933201e152d)*72 2709a53a23161d36 (24383a23161d36)*72 24383aa5301b093c (23110e301b093c)*72 23110e30a515142c (322d020815142c)*72 322d020815a5)*2 (32261d2b02240c)*73 32a50933201e152d (270933201e152d)*72 2709a53a23161d36 (24383a23161d36)*72 24383a}}
  - name: local, 1 by 259 of S64
    given:
      a0: 0x488
      a1: 0x820
      memory: {0x480: (a5)*2088}
      tiles:
        T#1: S64 pe_mask=1110 valid=1x259 repeat | 0x7d5b80deafed57e9 0x93fe841c5975f271 0x689788bb36be91da 0x4b8de9cf317e956c 0xfba22afa31069b88 0x01b766d8b496f835 0xf18f3f36b59330ff
    run: BSTART.TSTORE S64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x488: (e957edafde805b7d 71f275591c84fe93 da91be36bb889768 6c957e31cfe98d4b 889b0631fa2aa2fb 35f896b4d866b701 ff3093b5363f8ff1)*37}}
  - name: CUBE, 19 by 128 of S16
    given:
      a0: 0x43a
      a1: 0x102
      memory_size: 8192
      memory: {0x438: (a5)*4904}
      tiles:
        T#1: S16 shape=32x128 layout=CUBE_M32 pe_mask=0001 valid=19x128 repeat
         | 13040 -11553 -12995 -4995 -22895 28130 10984
         | -11198 -27792 31896 -32400 -24430 13569 -30810
         | -16371 -18148 -23713 7217 -31486 9025 26628
         | -16972 -2746 7205 -19273 -26538 1591 27154
         | -12051 3791 -9427 28734 -20971 -26615 -12477
    run: BSTART.TSTORE S16; B.DATR M322ND, Zero; C.B.DIMI 128, 19; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x43a: ((f032dfd23dcd7dec 91a6e26de82a)*18 f032dfd2a5a542d4 (7093987c708192a0 0135a68742d4)*18 7093a5a50dc01cb9 (5fa3311c02854123 04680dc01cb9)*18 a5a5b4bd46f5251c (b7b456983706126a b4bd46f5251c)*17 b7b456983706126a b4bd46f5a5a5edd0 (cf0e2ddb3e7015ae 099843cfedd0)*18 cf0ea5a5)*3 (f032dfd23dcd7dec 91a6e26de82a)*18 f032dfd2a5a542d4 (7093987c708192a0 0135a68742d4)*18 7093a5a50dc01cb9 (5fa3311c02854123 04680dc01cb9)*18 a5a5b4bd46f5251c (b7b456983706126a b4bd46f5251c)*17 b7b456983706126a b4bd46f5}}
  - name: CUBE, 1021 by 8 of E5M2
    given:
      a0: 0x41d
      a1: 9
      memory_size: 16384
      memory: {0x41c: (a5)*9190}
      tiles:
        T#1: E5M2 shape=1024x8 layout=CUBE_N8 pe_mask=1100 valid=1021x8 repeat
         | snan 7 0.0004 -0.005 0.00018 0xa4 12
         | -0 0xa1 -0.0004 6e-5 0xa5 1 5
         | -0.0006 5120 0.0009 -2.5 0.125 -20 0.1875
         | 0.0012 0x21 -256 224 0x18 0.625 0.00037
         | -1792 1280 160 -0 40960 0.09375 -0.005
    run: BSTART.TSTORE E5M2; B.DATR N82ND, Min; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x41d: (7d470f9d0aa44a7d a580a18f04a53c45 80a5916d13c130cd 3291a51521dc5b18 390e15a5e7655980 792e9de7a5)*204 7d470f9d0aa44a7d}}
  - name: local, 1 by 259 of U64
    given:
      a0: 0x4c8
      a1: 0x820
      memory: {0x4c0: (a5)*2088}
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=1100 valid=1x259 repeat | 0xb2d43092657bd420 0x41459ea176cc3a4c 0x393f6d8a4b8cd618 0x11d335d1dfb31cfb 0x1b34046b7202ce4b 0x5a546d8536edba09 0x73615660ac99ba51
    run: BSTART.TSTORE U64; B.DATR DN2ND, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x4c8: (20d47b659230d4b2 4c3acc76a19e4541 18d68c4b8a6d3f39 fb1cb3dfd135d311 4bce02726b04341b 09baed36856d545a 51ba99ac60566173)*37}}
  - name: CUBE, 61 by 32 of S32
    given:
      a0: 0x47c
      a1: 0x84
      memory_size: 16384
      memory: {0x478: (a5)*8056}
      tiles:
        T#1: S32 shape=64x32 layout=CUBE_N8 pe_mask=0010 valid=61x32 repeat
         | 0x25be3a19 0xf08bef59 0x79e78368 0x9d0ad225 0xda23c6ef 0x6f4fd370 0x10f55c35
         | 0xdcaebb8c 0xccb796e9 0x4b9351df 0x1320a507 0xf71b0356 0xf1d372bb 0xdabcd944
         | 0x21e8be33 0xedfd740a 0x22988696 0xfcf704c5 0x1dfe32ec 0xa6538fad 0x8ba85061
         | 0x0af37b8f 0x173afcf5 0x072c5874 0xa90b0c29 0x257a585e 0xf68fab33 0x586fa08a
         | 0xe12d3fae 0x8f7a75aa 0xaa8aa7ee 0xf6f1b666 0x0ffa0e1e 0xa44db902 0xd3a93a20
    run: BSTART.TSTORE S32; B.DATR N82ND, Min; C.B.DIMI 32, 61; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x47c: ((193abe2559ef8bf0 6883e77925d20a9d efc623da70d34f6f 355cf510)*4 193abe2559ef8bf0 6883e77925d20a9d a5a5a5a58cbbaedc (e996b7ccdf51934b 07a5201356031bf7 bb72d3f144d9bcda 8cbbaedc)*4 e996b7ccdf51934b 07a52013a5a5a5a5 (33bee8210a74fded 96869822c504f7fc ec32fe1dad8f53a6 6150a88b)*4 33bee8210a74fded 96869822c504f7fc a5a5a5a58f7bf30a (f5fc3a1774582c07 290c0ba95e587a25 33ab8ff68aa06f58 8f7bf30a)*4 f5fc3a1774582c07 290c0ba9a5a5a5a5 (ae3f2de1aa757a8f eea78aaa66b6f1f6 1e0efa0f02b94da4 203aa9d3)*4 ae3f2de1aa757a8f eea78aaa66b6f1f6 a5a5a5a5)*12 (193abe2559ef8bf0 6883e77925d20a9d efc623da70d34f6f 355cf510)*4 193abe2559ef8bf0 6883e77925d20a9d}}
  - name: Shared, 1 by 512 of U32
    given:
      a0: 0x434
      a1: 0x804
      memory: {0x430: (a5)*2056}
      tiles:
        S37: U32 layout=ColumnMajor valid=1x512 repeat | 0x4460fbc0 0xeffb7538 0xf3b854b9 0xa9936321 0x7a288026 0x3406a6d1 0xcbe5859e
    run: BSTART.TSTORE U32; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x434: (c0fb60443875fbef b954b8f3216393a9 2680287ad1a60634 9e85e5cb)*73 c0fb6044}}
  - name: SPART, 259 by 1 of HF32
    given:
      a0: 0x414
      a1: 8
      memory: {0x410: (a5)*2076}
      tiles:
        S37: HF32 layout=ColumnMajor valid=259x1 repeat pad=0x00000005 | snan | 0xf38bd000 | 0xeaff1000 | 0x759ac000 | 0x398fe000
    run: BSTART.TSTORE.SPART HF32; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x414: (0010807fa5a5a5a5 00d08bf3a5a5a5a5 0010ffeaa5a5a5a5 00c09a75a5a5a5a5 00e08f39a5a5a5a5)*51 0010807fa5a5a5a5 00d08bf3a5a5a5a5 0010ffeaa5a5a5a5 00c09a75}}
  - name: Shared, 259 by 1 of FP64
    given:
      a0: 0x4f8
      a1: 16
      memory_size: 8192
      memory: {0x4f0: (a5)*4152}
      tiles:
        S37: FP64 valid=259x1 repeat pad=0x0000000000000005 | snan | 0x0f98e138e690e046 | 0x08a96362e761bc88 | 0x9f82d76091554551 | 0xfcc626da3a665f71
    run: BSTART.TSTORE FP64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x4f8: (010000000000f07f a5a5a5a5a5a5a5a5 46e090e638e1980f a5a5a5a5a5a5a5a5 88bc61e76263a908 a5a5a5a5a5a5a5a5 5145559160d7829f a5a5a5a5a5a5a5a5 715f663ada26c6fc a5a5a5a5a5a5a5a5)*51 010000000000f07f a5a5a5a5a5a5a5a5 46e090e638e1980f a5a5a5a5a5a5a5a5 88bc61e76263a908 a5a5a5a5a5a5a5a5 5145559160d7829f}}
  - name: CUBE, 61 by 19 of HF32
    given:
      a0: 0x40c
      a1: 80
      memory_size: 8192
      memory: {0x408: (a5)*4884}
      tiles:
        T#1: HF32 shape=64x24 layout=CUBE_N8 valid=61x19 repeat
         | snan 0xeaea3000 0xbb4f6000 0x29b67000 7.68e36 0xb02f5000 0xa8f27000
         | 0x69b81000 1.94e21 0xa0e6e000 0xfdc5f000 0x5aa1d000 7584 0x69895000
         | 0x1cbd9000 0x372c9000 0x3a485000 0x77a67000 0x940e6000 0xa6ec4000 0x8a4d7000
         | 0xebe1c000 0x5daeb000 0x5fd10000 0x41aec000 0xec2a6000 0xc9d8d000 0x9b499000
         | 0xca91e000 -1.99e9 0xad87f000 0x34352000 0x25369000 0xa7a91000 11572
    run: BSTART.TSTORE HF32; B.DATR N82ND, Null; C.B.DIMI 19, 61; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40c: ((0010807f0030eaea 00604fbb0070b629 00e0b87c00502fb0 0070f2a8)*2 0010807f0030eaea 00604fbb0070b629 00e0b87ca5a5a5a5 (0010b8690050d262 00e0e6a000f0c5fd 00d0a15a0000ed45 00508969)*2 0010b8690050d262 00e0e6a000f0c5fd 00d0a15aa5a5a5a5 (0090bd1c00902c37 0050483a0070a677 00600e940040eca6 00704d8a)*2 0090bd1c00902c37 0050483a0070a677 00600e94a5a5a5a5 (00c0e1eb00b0ae5d 0000d15f00c0ae41 00602aec00d0d8c9 0090499b)*2 00c0e1eb00b0ae5d 0000d15f00c0ae41 00602aeca5a5a5a5 (00e091ca0040edce 00f087ad00203534 009036250010a9a7 00d03446)*2 00e091ca0040edce 00f087ad00203534 00903625a5a5a5a5)*12 (0010807f0030eaea 00604fbb0070b629 00e0b87c00502fb0 0070f2a8)*2 0010807f0030eaea 00604fbb0070b629 00e0b87c}}
  - name: Shared, 259 by 1 of FP32
    given:
      a0: 0x40c
      a1: 8
      memory: {0x408: (a5)*2076}
      tiles:
        S37: FP32 layout=ColumnMajor valid=259x1 repeat pad=7e-45 | snan | 0x043135bf | 0xf2f26800 | 0xcd408254 | 0xab31b2fc
    run: BSTART.TSTORE FP32; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40c: (0100807fa5a5a5a5 bf353104a5a5a5a5 0068f2f2a5a5a5a5 548240cda5a5a5a5 fcb231aba5a5a5a5)*51 0100807fa5a5a5a5 bf353104a5a5a5a5 0068f2f2a5a5a5a5 548240cd}}
  - name: CUBE, 19 by 256 of S8
    given:
      a0: 0x41d
      a1: 0x101
      memory_size: 8192
      memory: {0x41c: (a5)*4884}
      tiles:
        T#1: S8 shape=32x256 layout=CUBE_M32 pe_mask=1100 valid=19x256 repeat
         | -24 74 42 -28 62 -85 54
         | -115 -83 125 -64 104 22 126
         | -52 50 95 53 -44 -123 90
         | 29 -60 78 -21 -30 -15 118
         | -65 -77 103 -70 -32 -115 38
    run: BSTART.TSTORE S8; B.DATR M322ND, Max; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x41d: ((e84a2ae43eab36)*36 e84a2ae4a58dad7d (c068167e8dad7d)*36 c0a5cc325f35d485 (5acc325f35d485)*35 5acc325f35a51dc4 (4eebe2f1761dc4)*36 4eeba5bfb367bae0 (8d26bfb367bae0)*35 8d26bfb367baa5)*3 (e84a2ae43eab36)*36 e84a2ae4a58dad7d (c068167e8dad7d)*36 c0a5cc325f35d485 (5acc325f35d485)*35 5acc325f35a51dc4 (4eebe2f1761dc4)*36 4eeb}}
  - name: Shared, 19 by 256 of U8
    given:
      a0: 0x405
      a1: 0x101
      memory_size: 8192
      memory: {0x404: (a5)*4884}
      tiles:
        S37: U8 layout=ZN valid=19x256 repeat pad=5
         | 112 253 105 97 186 11 103
         | 9 25 53 90 255 28 112
         | 85 194 79 31 229 249 243
         | 187 119 223 226 30 218 211
         | 63 13 108 117 156 26 160
    run: BSTART.TSTORE U8; B.DATR ND2ZN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x405: ((70fd6961ba0b67)*36 70fd6961a5091935 (5aff1c70091935)*36 5aa555c24f1fe5f9 (f355c24f1fe5f9)*35 f355c24f1fa5bb77 (dfe21edad3bb77)*36 dfe2a53f0d6c759c (1aa03f0d6c759c)*35 1aa03f0d6c75a5)*3 (70fd6961ba0b67)*36 70fd6961a5091935 (5aff1c70091935)*36 5aa555c24f1fe5f9 (f355c24f1fe5f9)*35 f355c24f1fa5bb77 (dfe21edad3bb77)*36 dfe2}}
  - name: local, 61 by 256 of HiF4X2
    given:
      a0: 0x401
      a1: 0x81
      memory_size: 16384
      memory: {0x400: (a5)*7870}
      tiles:
        T#1: HiF4X2 layout=ColumnMajor valid=61x256 repeat
         | 1.5 -0.75 0.5 -1 -0.5 0.25 0.75
         | 1.75 -0.25 -1.25 -1.75 -0 -1 1
         | -1.5 1.5 1.25 -0.75 -0.5 0.25 1.75
         | -0.25 0.75 -1.75 -1 -1.5 0.5 1.25
         | 1.5 -0.75 1.75 -0 0.25 -0.5 -1
    run: |
      BSTART.TSTORE HiF4X2; B.DATR DN2ND, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x401: ((b6c21a632bac31)*18 b6c2a597fdc874d9 (8f4c97fdc874d9)*17 8f4c97fda56eb51a (e756ab716eb51a)*17 e756ab716eb5a539 (cf2e95f3ec5239)*18 cfa5b687a16c7b18 (cab687a16c7b18)*17 cab687a5)*12 (b6c21a632bac31)*18 b6c2}}
  - name: local, 1 by 512 of FP64
    given:
      a0: 0x4d8
      a1: 0x1008
      memory_size: 8192
      memory: {0x4d0: (a5)*4112}
      tiles:
        T#1: FP64 pe_mask=0010 valid=1x512 repeat | snan 0x6e28a4d7f99d8c54 0x1c1efe993057236e 0x684cbda09e903bbf 0x715daf0f4499193a 0x3cf3fdd92596e288 0x8a025e9f4683b625
    run: BSTART.TSTORE FP64; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x4d8: (010000000000f07f 548c9df9d7a4286e 6e23573099fe1e1c bf3b909ea0bd4c68 3a1999440faf5d71 88e29625d9fdf33c 25b683469f5e028a)*73 010000000000f07f}}
  - name: CUBE, 131 by 64 of S4X2
    given:
      a0: 0x41b
      a1: 33
      memory_size: 8192
      memory: {0x41a: (a5)*4324}
      tiles:
        T#1: S4X2 shape=160x64 layout=CUBE_N8 pe_mask=0100 valid=131x64 repeat
         | 6 -4 4 -1 3 -6 -5
         | 5 7 1 -7 -3 -8 -1
         | -4 3 -6 2 5 1 -7
         | 4 -5 6 -3 -6 7 -4
         | 3 -8 4 -5 5 -1 -7
    run: BSTART.TSTORE S4X2; B.DATR N82ND, Min; C.B.DIMI 64, 131; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x41b: ((c6f4a36b4c3fba)*4 c6f4a36ba575918d (5f17d9f875918d)*4 5fa53c2a15c9a352 913c2a15c9a35291 3c2a15c9a352913c 2a15c9a352913c2a 15c9a5b4d67a4c6b adc7b4d67a4c6bad c7b4d67a4c6badc7 b4d67a4c6badc7b4 d67a4ca583b4f539 (485b9f83b4f539)*4 a5)*26 (c6f4a36b4c3fba)*4 c6f4a36b}}
  - name: CUBE, 1 by 512 of TF32
    given:
      a0: 0x474
      a1: 0x804
      memory: {0x470: (a5)*2056}
      tiles:
        T#1: TF32 shape=4x512 layout=CUBE_N8 pe_mask=0001 valid=1x512 repeat | snan 0xb59e0000 -1.4e38 0xcf01c000 0x76d02000 0x374c0000 0x04ece000
    run: BSTART.TSTORE TF32; B.DATR N82ND, Max; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x474: (0020807f00009eb5 00a0d2fe00c001cf 0020d07600004c37 00e0ec04)*73 0020807f}}
  - name: CUBE, 67 by 128 of E1M2X2
    given:
      a0: 0x40d
      a1: 65
      memory_size: 8192
      memory: {0x40c: (a5)*4356}
      tiles:
        T#1: E1M2X2 shape=96x128 layout=CUBE_N8 pe_mask=1000 valid=67x128 repeat
         | -0 0.25 -1.5 1.75 1 1.5 0.75
         | -1.75 -0.25 -1 0.25 -0 -1.25 0.5
         | 1.25 -0.5 1.75 -1.5 1 -0.25 -0
         | 1.5 -1 -1.75 0.5 1.75 0.25 -0.5
         | -0.75 -0.25 0.75 -0 1 -1.5 -1
    run: BSTART.TSTORE E1M2X2; B.DATR N82ND, Null; C.B.DIMI 128, 67; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x40d: ((187e6483e14736)*9 18a59f1cd8f2c981 (2d9f1cd8f2c981)*8 2d9fa5a5e794587a (4e89a5e794587a)*8 4e89a5a5c62f176a (fc72a1c62f176a)*8 fc72a1c6a59b83e4 (bc3948ce9b83e4)*8 bc3948ce9ba5)*13 (187e6483e14736)*9 18a59f1cd8f2c981 (2d9f1cd8f2c981)*8 2d9f}}
  - name: Shared, 1021 by 1 of S32
    given:
      a0: 0x434
      a1: 8
      memory_size: 16384
      memory: {0x430: (a5)*8172}
      tiles:
        S37: S32 layout=ColumnMajor valid=1021x1 repeat pad=5 | 0x01c90efa | 0x16d753e3 | 0x2803660b | 0xde59c0d2 | 0x0d328ef5
    run: BSTART.TSTORE S32; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x434: (fa0ec901a5a5a5a5 e353d716a5a5a5a5 0b660328a5a5a5a5 d2c059dea5a5a5a5 f58e320da5a5a5a5)*204 fa0ec901}}
  - name: SPART, 1 by 256 of S64
    given:
      a0: 0x4f8
      a1: 0x808
      memory: {0x4f0: (a5)*2064}
      tiles:
        S37: S64 layout=ColumnMajor valid=1x256 repeat | 0x48f6e3008e522274 0x42fb75fed45c60df 0x9e99b2dee8449644 0x328bfecb1dcf276f 0xcf7ae47ba66979e9 0x6dcc5f2ce6a9cb4e 0x9981d8790ec9ff7b
    run: BSTART.TSTORE.SPART S64; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x4f8: (7422528e00e3f648 df605cd4fe75fb42 449644e8deb2999e 6f27cf1dcbfe8b32 e97969a67be47acf 4ecba9e62c5fcc6d 7bffc90e79d88199)*9 7422528e00e3f648}}
  - name: CUBE, 3 by 259 of FP32
    given:
      a0: 0x474
      a1: 0x410
      memory_size: 8192
      memory: {0x470: (a5)*3124}
      tiles:
        T#1: FP32 shape=4x264 layout=CUBE_N8 pe_mask=1000 valid=3x259 repeat
         | snan 0x90283e9a 0x5d923892 0x97e2e321 0x7837d0fc 0x1e434e4f 0x06430d3b
         | 0x0153207b 0xaef2ebfc 0xed6aae8e 0x6c6cdd71 0x82d4753d 0x204fae67 0x67af03d0
         | 0x69707054 0xb8a920a3 0x87724786 0xbdba048c 0x479931dd 0x12a07292 0xc407e60d
    run: BSTART.TSTORE FP32; B.DATR N82ND, Min; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x474: (0100807f9a3e2890 9238925d21e3e297 fcd037784f4e431e 3b0d4306)*37 a5a5a5a57b205301 (fcebf2ae8eae6aed 71dd6c6c3d75d482 67ae4f20d003af67 7b205301)*36 fcebf2ae8eae6aed 71dd6c6c3d75d482 67ae4f20d003af67 a5a5a5a554707069 (a320a9b886477287 8c04babddd319947 9272a0120de607c4 54707069)*36 a320a9b886477287 8c04babddd319947 9272a0120de607c4}}
  - name: local, 3 by 256 of S64
    given:
      a0: 0x498
      a1: 0x808
      memory_size: 8192
      memory: {0x490: (a5)*6176}
      tiles:
        T#1: S64 layout=ColumnMajor pe_mask=1000 valid=3x256 repeat
         | 0xd6b278371993bb35 0xbf4f00a7e7967614 0x5d55f7dbf6fa8494 0xd8b72ae8f22b05ca 0x88c25fa382a80df9 0xb554b9dd448669e7 0xdbd9f78892704c1a
         | 0x22b0deeea5e4c6d2 0x18aab6d532d35965 0xa9ad80f4d2b9bdf4 0x9d86318810cc6b5e 0xe1fb0a03877138d4 0xaeedd89cbd5f16c3 0x7cecf83a285c9689
         | 0x8630ad1329435ca6 0xf8d6e07fdd0acbf9 0xcb2480cb36284334 0x8bc06ad23c4703e7 0x7c7fd6c12523d975 0x33d443669af55a66 0xc1c4bf4fa72c5371
    run: BSTART.TSTORE S64; B.DATR DN2ND, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x498: (35bb93193778b2d6 147696e7a7004fbf 9484faf6dbf7555d ca052bf2e82ab7d8 f90da882a35fc288 e7698644ddb954b5 1a4c709288f7d9db)*36 35bb93193778b2d6 147696e7a7004fbf 9484faf6dbf7555d ca052bf2e82ab7d8 a5a5a5a5a5a5a5a5 (d2c6e4a5eedeb022 6559d332d5b6aa18 f4bdb9d2f480ada9 5e6bcc108831869d d4387187030afbe1 c3165fbd9cd8edae 89965c283af8ec7c)*36 d2c6e4a5eedeb022 6559d332d5b6aa18 f4bdb9d2f480ada9 5e6bcc108831869d a5a5a5a5a5a5a5a5 (a65c432913ad3086 f9cb0add7fe0d6f8 34432836cb8024cb e703473cd26ac08b 75d92325c1d67f7c 665af59a6643d433 71532ca74fbfc4c1)*36 a65c432913ad3086 f9cb0add7fe0d6f8 34432836cb8024cb e703473cd26ac08b}}
  - name: SPART, 1 by 256 of U64
    given:
      a0: 0x468
      a1: 0x808
      memory: {0x460: (a5)*2064}
      tiles:
        S37: U64 valid=1x256 repeat | 0x33b437f50776fed0 0x016ef7e188b3603b 0x860c1f5c88141e15 0xfdb43acadbe46c6a 0xfd4393c0a37532e6 0x7e0a40d282112c59 0x676ba8ae29b4f4e2
    run: BSTART.TSTORE.SPART U64; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x468: (d0fe7607f537b433 3b60b388e1f76e01 151e14885c1f0c86 6a6ce4dbca3ab4fd e63275a3c09343fd 592c1182d2400a7e e2f4b429aea86b67)*9 d0fe7607f537b433}}
  - name: Shared, 131 by 64 of E2M1X2
    given:
      a0: 0x417
      a1: 33
      memory_size: 8192
      memory: {0x416: (a5)*4324}
      tiles:
        S37: E2M1X2 layout=NZ valid=131x64 repeat pad=3
         | 4 -1 -2 -6 -3 -0.5 3
         | -4 -0 1 1.5 4 -6 0.5
         | 6 3 -1 -0.5 -1.5 -4 4
         | -6 2 1 -3 -1 3 0.5
         | -2 -0 -0.5 -1.5 6 2 -1
    run: BSTART.TSTORE E2M1X2; B.DATR ND2NZ, Zero; C.B.DIMI 64, 131, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x417: ((a6fc9d65cadf59)*4 a6fc9d65a58e32f6 (e128631f8e32f6)*4 e1a5579aeb76a5b9 6e579aeb76a5b96e 579aeb76a5b96e57 9aeb76a5b96e579a eb76a54fd25af124 ad154fd25af124ad 154fd25af124ad15 4fd25af124ad154f d25af1a58cb947ca (987ba48cb947ca)*4 a5)*26 (a6fc9d65cadf59)*4 a6fc9d65}}
  - name: local, 13 by 35 of E1M2X2
    given:
      a0: 0x403
      a1: 19
      memory: {0x402: (a5)*248}
      tiles:
        T#1: E1M2X2 layout=NZ pe_mask=0010 valid=13x35 repeat
         | -0.25 0.75 1.75 1 -1.75 -1.25 0.25
         | 1.5 -0.75 -0.25 -1.5 -0 -0.5 -1
         | 0.5 -1.25 1.75 1.25 0.75 1.5 0.25
         | -0.25 1 -1.75 -1 1.75 -1.25 -0.75
         | 1.5 -1.5 -0.25 -0 1.25 -0.5 0.25
    run: BSTART.TSTORE E1M2X2; B.DATR NZ2ND, Zero; C.B.DIMI 35, 13, 64; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x403: (3947df9173f41d39 47df9173f41d3947 dfa1a5b6e9a86c9b 8ecab6e9a86c9b8e cab6e9a8aca5d257 63217d3516d25763 217d3516d25763a1 a549cfd79bf47cbd 49cfd79bf47cbd49 cfd7aba5e689a561 9e581ae689a5619e 581ae689a5a1a5)*2 3947df9173f41d39 47df9173f41d3947 dfa1a5b6e9a86c9b 8ecab6e9a86c9b8e cab6e9a8aca5d257 63217d3516d25763 217d3516d25763a1}}
  - name: CUBE, 61 by 1 of U4X2
    given: {a0: 0x40b, memory: {0x40a: (a5)*123}, tiles: {T#1: U4X2 shape=64x8 layout=CUBE_N8 pe_mask=1110 valid=61x1 repeat | 11 | 9 | 6 | 10 | 1}}
    run: BSTART.TSTORE U4X2; B.DATR N82ND, Zero; C.B.DIMI 1, 61; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40b: (aba5a9a5a6a5aaa5 a1a5)*12 ab}}
  - name: SPART, 1 by 32 of E5M2
    given: {a0: 0x415, a1: 33, memory: {0x414: (a5)*34}, tiles: {S37: E5M2 shape=16x32 layout=ZN valid=1x32 repeat pad=8e-5 | snan -3 0x29 -5 -8e-5 0xad 0.0005}}
    run: BSTART.TSTORE.SPART E5M2; B.DATR ND2ZN, Zero; C.B.DIMI 32, 1, 32; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x425: 29c585ad107dc229}}
  - name: Shared, 1 by 259 of U8
    given: {a0: 0x415, a1: 0x104, memory: {0x414: (a5)*261}, tiles: {S37: U8 valid=1x259 repeat pad=5 | 132 41 32 173 180 135 66}}
    run: BSTART.TSTORE U8; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x415: (842920adb48742)*37}}
  - name: SPART, 1021 by 1 of S4X2
    given: {a0: 0x407, memory: {0x406: (a5)*2043}, tiles: {S37: S4X2 layout=ColumnMajor valid=1021x1 repeat pad=5 | -6 | -2 | 1 | 3 | -8}}
    run: BSTART.TSTORE.SPART S4X2; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x807: (a1a5a3a5a8a5aaa5 aea5)*51 a1}}
  - name: SPART, 1 by 64 of HiF4X2
    given: {a0: 0x415, a1: 33, memory: {0x414: (a5)*34}, tiles: {S37: HiF4X2 shape=16x64 layout=NZ valid=1x64 repeat pad=1.25 | -1.25 1 -1 0.5 1.75 1.25 0.75}}
    run: BSTART.TSTORE.SPART HiF4X2; B.DATR ND2NZ, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x415: (4d2c57d3c47235)*4 4d2c57d3}}
  - name: Shared, 67 by 1 of E3M2
    given: {memory: {0x412: (a5)*135}, tiles: {S37: E3M2 layout=ColumnMajor valid=67x1 repeat pad=0.3125 | 0.875 | 0.75 | 0.25 | 0.4375 | -3.5}}
    run: BSTART.TSTORE E3M2; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x413: (0ba50aa504a507a5 33a5)*13 0ba50a}}
  - name: Shared, 13 by 1 of E2M3
    given: {a0: 0x419, memory: {0x418: (a5)*27}, tiles: {S37: E2M3 shape=16x32 layout=ZN valid=13x1 repeat pad=0.625 | -1 | 1.875 | -1.625 | 0.125 | -5}}
    run: BSTART.TSTORE E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 1, 13, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x419: 28a50fa52da501a5 3aa528a50fa52da5 01a53aa528a50fa5 2d}}
  - name: SPART, 3 by 131 of S8
    given:
      a0: 0x403
      a1: 0x84
      memory: {0x402: (a5)*397}
      tiles:
        S37: S8 layout=ColumnMajor valid=3x131 repeat pad=5
         | -122 -34 -55 -76 -62 4 -14
         | 39 83 -118 100 -74 15 -77
         | 2 116 23 -117 -21 45 28
    run: BSTART.TSTORE.SPART S8; B.DATR ND2DN, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x403: (86dec9b4c204f2)*18 86dec9b4c2a52753 (8a64b60fb32753)*18 8a64b6a50274178b (eb2d1c0274178b)*18 eb}}
  - name: SPART, 1 by 67 of S16
    given: {a0: 0x402, a1: 0x88, memory: {0x400: (a5)*138}, tiles: {S37: S16 valid=1x67 repeat pad=5 | -30200 -23434 -13546 13857 9235 -20059 971}}
    run: BSTART.TSTORE.SPART S16; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x402: (088a76a416cb2136 1324a5b1cb03)*4 088a76a416cb2136}}
  - name: SPART, 1 by 3 of E4M3
    given: {a0: 0x40f, a1: 4, memory: {0x40e: a5a5a5a5a5}, tiles: {S37: E4M3 shape=16x32 layout=ZN pad=0x05 | 0.1875 -416 -0.3125}}
    run: BSTART.TSTORE.SPART E4M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 1, 32; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
  - name: Shared, 3 by 19 of HF32
    given:
      a0: 0x414
      a1: 80
      memory: {0x410: (a5)*244}
      tiles:
        S37: HF32 valid=3x19 repeat pad=0x00000005
         | snan 0x56d0c000 0x1cab9000 3.13e27 0xadf82000 0xd7097000 0x9b58d000
         | 0x399a1000 10.707 0xad8ff000 0xdc053000 0xba994000 0x7ad21000 0xb02ed000
         | 0xebd45000 0xf6682000 0x5fcca000 0x5228c000 0xb366a000 0x95a3f000 0xf46b5000
    run: BSTART.TSTORE HF32; C.B.DIMI 19, 3, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x414: (0010807f00c0d056 0090ab1c00d0216d 0020f8ad007009d7 00d0589b)*2 0010807f00c0d056 0090ab1c00d0216d 0020f8ada5a5a5a5 (00109a3900502b41 00f08fad003005dc 004099ba0010d27a 00d02eb0)*2 00109a3900502b41 00f08fad003005dc 004099baa5a5a5a5 (0050d4eb002068f6 00a0cc5f00c02852 00a066b300f0a395 00506bf4)*2 0050d4eb002068f6 00a0cc5f00c02852 00a066b3}}
  - name: SPART, 3 by 19 of E2M1X2
    given:
      a0: 0x411
      a1: 11
      memory: {0x410: (a5)*34}
      tiles:
        S37: E2M1X2 valid=3x19 repeat pad=3
         | -2 -6 6 3 -0 -3 0.5
         | 1 -1.5 1.5 -1 -4 -6 6
         | 2 3 -0 -0.5 -3 1.5 1
    run: BSTART.TSTORE.SPART E2M1X2; C.B.DIMI 19, 3, 32; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x411: fc57d8c17f851dfc 57a8a5b2a3fe273b ea7fb2a3aea55498 3d4285d9235498ad}}
  - name: Shared, 3 by 3 of BF16
    given:
      a0: 0x40e
      a1: 8
      memory: {0x40c: (a5)*26}
      tiles:
        S37: BF16 shape=16x16 layout=ZN pad=5e-40
         | snan 7.3e25 0x04ec
         | 3.35e13 -5.2e27 4554752
         | 0x1ef1 0x291f 0xe8e5
    run: BSTART.TSTORE BF16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 3, 16; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40e: 817f726aec04a5a5 f45586ed8b4aa5a5 f11e1f29e5e8}}
  - name: CUBE, 19 by 1 of E8M0
    given: {a0: 0x405, memory: {0x404: (a5)*39}, tiles: {T#1: E8M0 shape=32x4 layout=CUBE_M32 pe_mask=1100 valid=19x1 repeat | 0.0001 | 1e-26 | 5e-38 | 0.0005 | 2e24}}
    run: BSTART.TSTORE E8M0; B.DATR M322ND, Null; C.B.DIMI 1, 19; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x405: (72a529a503a574a5 d0a5)*3 72a529a503a574}}
  - name: local, 1 by 35 of HiF8
    given: {a0: 0x405, a1: 36, memory: {0x404: (a5)*37}, tiles: {T#1: HiF8 valid=1x35 repeat | -8 -24576 48 0x3b 0xb3 0x5d 4}}
    run: BSTART.TSTORE HiF8; C.B.DIMI 35, 1, 64; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x405: (a8ed463bb35d20)*5}}
  - name: CUBE, 3 by 8 of FP16
    given:
      a0: 0x412
      a1: 18
      memory: {0x410: (a5)*56}
      tiles:
        T#1: FP16 shape=16x8 layout=CUBE_M16 pe_mask=0010
         | snan 0xabcb 2022 -3.617 30480 55168 0x89c4 snan
         | -6376 0x09e7 1758 0.1126 -0.4753 289 0.05246 -6376
         | 0.10706 0x4d5a 0.2389 0.00725 0xfeb2 276 0x7dc4 0.10706
    run: BSTART.TSTORE FP16; B.DATR M162ND, Max; C.B.DIMI 8, 3; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x412: 017ccbabe6673cc3 7177bc7ac489017c a5a53aeee709de66 352f9bb7845cb72a 3aeea5a5da2e5a4d a5336d1fb2fe505c c47dda2e}}
  - name: CUBE, 1 by 19 of U16
    given:
      a0: 0x432
      a1: 40
      memory: {0x430: (a5)*42}
      tiles:
        T#1: U16 shape=16x20 layout=CUBE_M16 pe_mask=1100 valid=1x19 repeat | 55474 15122 47330 27158 12774 32391 30953
    run: BSTART.TSTORE U16; B.DATR M162ND, Min; C.B.DIMI 19, 1; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x432: (b2d8123be2b8166a e631877ee978)*2 b2d8123be2b8166a e631}}
  - name: local, 3 by 19 of TF32
    given:
      a0: 0x474
      a1: 80
      memory: {0x470: (a5)*244}
      tiles:
        T#1: TF32 pe_mask=1110 valid=3x19 repeat
         | snan 0x8ae9c000 -942 0xd0944000 0x93218000 0x37842000 0x886be000
         | 0xdff02000 0xda84e000 0x25b62000 6.31e-8 0x6b684000 0x951c8000 0x2243e000
         | 0x14c90000 0x1fcf4000 0x203a4000 0x7e326000 0xd2818000 0x064e0000 0x251c4000
    run: BSTART.TSTORE TF32; C.B.DIMI 19, 3, 32; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x474: (0020807f00c0e98a 00806bc4004094d0 0080219300208437 00e06b88)*2 0020807f00c0e98a 00806bc4004094d0 00802193a5a5a5a5 (0020f0df00e084da 0020b62500808733 0040686b00801c95 00e04322)*2 0020f0df00e084da 0020b62500808733 0040686ba5a5a5a5 (0000c9140040cf1f 00403a200060327e 008081d200004e06 00401c25)*2 0000c9140040cf1f 00403a200060327e 008081d2}}
  - name: local, 3 by 19 of S64
    given:
      a0: 0x438
      a1: 0xa0
      memory: {0x430: (a5)*488}
      tiles:
        T#1: S64 layout=ColumnMajor valid=3x19 repeat
         | 0x6d77ad17c1ebcad1 0x7ca544db470027eb 0xe537c8f30b8dc9bd 0xbe2f7e7a468552b7 0x63efa8d417cf25ac 0x2831daed52a6e907 0x99c3cc6020ab4c13
         | 0xcc8414ab0a032738 0x46f1c2f6ec30c455 0xad9565c352807650 0xbf4052e924a3b036 0x9e15d8b5a102493a 0x996745cf43122c36 0x66581fda841a0978
         | 0x26ce53ae4a10103f 0x78a1bf6595faf3ca 0x0e4fb2e01249ce6b 0x8a63e16fdf59566d 0xf927b23100b1b6b5 0x1739e7c44be949b5 0xa9ae51ea52921d18
    run: BSTART.TSTORE S64; B.DATR DN2ND, Zero; C.B.DIMI 19, 3, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x438: (d1caebc117ad776d eb270047db44a57c bdc98d0bf3c837e5 b75285467a7e2fbe ac25cf17d4a8ef63 07e9a652edda3128 134cab2060ccc399)*2 d1caebc117ad776d eb270047db44a57c bdc98d0bf3c837e5 b75285467a7e2fbe ac25cf17d4a8ef63 a5a5a5a5a5a5a5a5 (3827030aab1484cc 55c430ecf6c2f146 50768052c36595ad 36b0a324e95240bf 3a4902a1b5d8159e 362c1243cf456799 78091a84da1f5866)*2 3827030aab1484cc 55c430ecf6c2f146 50768052c36595ad 36b0a324e95240bf 3a4902a1b5d8159e a5a5a5a5a5a5a5a5 (3f10104aae53ce26 caf3fa9565bfa178 6bce4912e0b24f0e 6d5659df6fe1638a b5b6b10031b227f9 b549e94bc4e73917 181d9252ea51aea9)*2 3f10104aae53ce26 caf3fa9565bfa178 6bce4912e0b24f0e 6d5659df6fe1638a b5b6b10031b227f9}}
  - name: SPART, 1 by 32 of S32
    given:
      a0: 0x42c
      a1: 0x84
      memory: {0x428: (a5)*136}
      tiles:
        S37: S32 valid=1x32 repeat | 0xbee6a1a8 0x91ccbc3e 0x7b9fdc07 0x2d561d9c 0x7cda6987 0xb17c2ebc 0xb9ceb010
    run: BSTART.TSTORE.SPART S32; C.B.DIMI 32, 1, 32; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x46c: 07dc9f7b9c1d562d 8769da7cbc2e7cb1 10b0ceb9a8a1e6be 3ebccc9107dc9f7b}}
  - name: SPART, 1 by 256 of FP32
    given:
      a0: 0x404
      a1: 0x404
      memory: {0x400: (a5)*1032}
      tiles:
        S37: FP32 valid=1x256 repeat | snan 0xb0633799 0x874be5cb 0x450b433c 0xda378220 0x60846ad2 0x8b5d08e1
    run: BSTART.TSTORE.SPART FP32; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x604: (cbe54b873c430b45 208237dad26a8460 e1085d8b0100807f 993763b0)*9 cbe54b87}}
  - name: SPART, 3 by 19 of U32
    given:
      a0: 0x434
      a1: 80
      memory: {0x430: (a5)*244}
      tiles:
        S37: U32 valid=3x19 repeat pad=5
         | 0x25129de0 0x10a487cd 0xd5570f9a 0x565141f2 0x4b5ee003 0x83be4050 0x652fef4d
         | 0x4483e6b8 0x732b33e6 0x34f42afe 0x63e2022e 0x090dd627 0x6cba5634 0xe7f5de84
         | 0xe948c8fa 0x2ffada58 0x439424eb 0x0ce13f8d 0x4d15d105 0x41552a55 0xb2c403e1
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 19, 3, 32; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
    expect: {memory: {0x484: (b8e68344e6332b73 fe2af4342e02e263 27d60d093456ba6c 84def5e7)*2 b8e68344e6332b73 fe2af4342e02e263 27d60d09}}
  - name: SPART, 3 by 19 of U64
    given:
      a0: 0x4f8
      a1: 0xa0
      memory: {0x4f0: (a5)*488}
      tiles:
        S37: U64 layout=ColumnMajor valid=3x19 repeat pad=5
         | 0xddfd5e5c8317e43d 0x429ad71faf07c92a 0xb88a564e417ab0b7 0xb67890e45b55b1ba 0x8664b9023b8c8c20 0x4be4a4bba4cab3ee 0xb34d7153cee91274
         | 0xe0759f1beec98324 0x4f4792bc365df34f 0x3fb0653b6af72b8e 0x2d83b0acc13fe026 0xf439f9c3901f6b94 0xbc2493eb26980b38 0xc01188344ec4f7eb
         | 0x0ec0e8ff6ebc86fb 0x2d685ec7ee085bec 0x01b776debf8bd1f9 0x8b42399f2efc5284 0x7a183f404a2f797d 0x1d1b65225b9cc337 0xa414275334c3ffd4
    run: BSTART.TSTORE.SPART U64; B.DATR ND2DN, Zero; C.B.DIMI 19, 3, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x4f8: (3de417835c5efddd 2ac907af1fd79a42 b7b07a414e568ab8 bab1555be49078b6 208c8c3b02b96486 eeb3caa4bba4e44b 7412e9ce53714db3)*2 3de417835c5efddd 2ac907af1fd79a42 b7b07a414e568ab8 bab1555be49078b6 208c8c3b02b96486 a5a5a5a5a5a5a5a5 (2483c9ee1b9f75e0 4ff35d36bc92474f 8e2bf76a3b65b03f 26e03fc1acb0832d 946b1f90c3f939f4 380b9826eb9324bc ebf7c44e348811c0)*2 2483c9ee1b9f75e0 4ff35d36bc92474f 8e2bf76a3b65b03f 26e03fc1acb0832d 946b1f90c3f939f4 a5a5a5a5a5a5a5a5 (fb86bc6effe8c00e ec5b08eec75e682d f9d18bbfde76b701 8452fc2e9f39428b 7d792f4a403f187a 37c39c5b22651b1d d4ffc334532714a4)*2 fb86bc6effe8c00e ec5b08eec75e682d f9d18bbfde76b701 8452fc2e9f39428b 7d792f4a403f187a}}
  - name: SPART, 1 by 259 of E1M2X2
    given: {a1: 0x83, memory: {0x412: (a5)*132}, tiles: {S37: E1M2X2 valid=1x259 repeat pad=1.25 | -0.25 -0.5 1.5 1.25 0.25 -0 1}}
    run: BSTART.TSTORE.SPART E1M2X2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x413: (a95681946a1548)*18 a95681a4}}
  - name: SPART, 1 by 259 of E8M0
    given: {a0: 0x41d, a1: 0x104, memory: {0x41c: (a5)*261}, tiles: {S37: E8M0 layout=ColumnMajor valid=1x259 repeat pad=2e-37 | 524288 3e14 2048 2e-19 6e23 7e-18 8e-37}}
    run: BSTART.TSTORE.SPART E8M0; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
    expect: {memory: {0x49d: (8a41ce460792af)*18 8a41}}
  - name: CUBE, 1 by 35 of S4X2
    given:
      a0: 0x409
      a1: 19
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: S4X2 shape=32x40 layout=CUBE_M32 pe_mask=1110 valid=1x35 repeat | 6 -7 2 -6 -3 -1 -2
    run: BSTART.TSTORE S4X2; B.DATR M322ND, Zero; C.B.DIMI 35, 1; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x409: 96a2fd6e29daef96 a2fd6e29daef96a2 fdae}}
  - name: SPART, 1 by 64 of E2M3
    given: {a0: 0x41b, a1: 65, memory: {0x41a: (a5)*66}, tiles: {S37: E2M3 valid=1x64 repeat pad=0.625 | 5 -6 -0 -0.625 1.75 2 -0.375}}
    run: BSTART.TSTORE.SPART E2M3; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {memory: {0x41b: (1a3c20250e1023)*9 1a}}
  - name: CUBE, 3 by 19 of E4M3
    given:
      a0: 0x401
      a1: 20
      memory: {0x400: (a5)*61}
      tiles:
        T#1: E4M3 shape=32x20 layout=CUBE_M32 pe_mask=1100 valid=3x19 repeat
         | 0xaf 18 -4 448 0xa6 -28 0x92
         | 256 0x04 0xa7 0x11 0x23 14 0.875
         | 0x9e -9 240 0.03 2 16 256
    run: BSTART.TSTORE E4M3; B.DATR M322ND, Zero; C.B.DIMI 19, 3; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x401: af59c87ea6de92af 59c87ea6de92af59 c87ea6a57804a711 2356367804a71123 56367804a71123a5 9ed1770f4058789e d1770f4058789ed1 770f40}}
  - name: local, 1 by 512 of E3M2
    given: {a0: 0x41f, a1: 0x201, memory: {0x41e: (a5)*514}, tiles: {T#1: E3M2 pe_mask=1110 valid=1x512 repeat | -0.625 1 4 0.625 -2 0.0625 6}}
    run: BSTART.TSTORE E3M2; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x41f: (290c1409300116)*73 29}}
  - name: local, 67 by 1 of U16
    given: {a0: 0x42a, a1: 4, memory: {0x428: (a5)*270}, tiles: {T#1: U16 layout=ColumnMajor pe_mask=0010 valid=67x1 repeat | 25790 | 785 | 51761 | 29152 | 44066}}
    run: BSTART.TSTORE U16; B.DATR DN2ND, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x42a: (be64a5a51103a5a5 31caa5a5e071a5a5 22aca5a5)*13 be64a5a51103}}
  - name: local, 3 by 128 of U4X2
    given:
      a0: 0x403
      a1: 65
      memory: {0x402: (a5)*196}
      tiles:
        T#1: U4X2 shape=16x128 layout=NZ pe_mask=0001 valid=3x128 repeat | 7 14 6 9 3 12 1 | 8 13 7 5 10 2 14 | 15 3 8 6 12 1 7
    run: BSTART.TSTORE U4X2; B.DATR NZ2ND, Zero; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x403: (e796c3716e391c)*9 e7a5d8572a8e7da5 (e2d8572a8e7da5)*8 e2d8a53f681cf783 (c6713f681cf783)*8 c6713f}}
  - name: local, 19 by 19 of HiF4X2
    given:
      a0: 0x419
      a1: 11
      memory: {0x418: (a5)*210}
      tiles:
        T#1: HiF4X2 layout=ColumnMajor pe_mask=1110 valid=19x19 repeat
         | 1.25 -0.75 -0.25 -1.75 -0 1.5 0.5
         | 0.75 0.25 1 1.75 -1 -0.5 -0
         | -0.25 1.5 -0.75 0.5 0.25 1 1.75
         | 0.75 -0 -1.75 -1 1.5 -0.5 -1.5
         | -0.25 -1.25 -0.75 1 -1.75 0.75 1.25
    run: BSTART.TSTORE HiF4X2; B.DATR DN2ND, Zero; C.B.DIMI 19, 19, 32; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x419: (b5f968529b8f26b5 f9a8a51374ac3841 c78a1374aca5692b 4197b61274692ba1 a583cfa63ef86cea 83cfa6a5d94b3f95 bdf453d94bafa5)*3 b5f968529b8f26b5 f9a8a51374ac3841 c78a1374aca5692b 4197b61274692ba1 a583cfa63ef86cea 83cfa6}}
  - name: local, 259 by 1 of HiF4X2
    given: {a0: 0x409, memory: {0x408: (a5)*519}, tiles: {T#1: HiF4X2 pe_mask=1100 valid=259x1 repeat | -0 | 1 | -0.25 | -1.75 | 0.5}}
    run: BSTART.TSTORE HiF4X2; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x409: (a8a5a4a5a9a5afa5 a2a5)*51 a8a5a4a5a9a5af}}
  - name: SPART, 3 by 256 of E3M2
    given:
      a0: 0x40d
      a1: 0x101
      memory: {0x40c: (a5)*772}
      tiles:
        S37: E3M2 valid=3x256 repeat pad=0.3125
         | 28 0.75 0.3125 1.75 1.5 -12 -10
         | 14 8 -0.75 -3.5 -0.1875 -0.0625 -0.125
         | -0.4375 0.3125 -6 -0.5 -0 28 -7
    run: BSTART.TSTORE.SPART E3M2; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40d: (1f0a050f0e3a39)*36 1f0a050fa51b182a (332321221b182a)*36 33a527053628201f (3727053628201f)*35 3727053628}}
  - name: local, 259 by 1 of E5M2
    given: {a0: 0x40f, memory: {0x40e: (a5)*519}, tiles: {T#1: E5M2 layout=ColumnMajor pe_mask=1100 valid=259x1 repeat | snan | 0x94 | 1.25 | -6 | -8192}}
    run: BSTART.TSTORE E5M2; B.DATR DN2ND, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x40f: (7da594a53da5c6a5 f0a5)*51 7da594a53da5c6}}
  - name: local, 1 by 64 of FP64
    given:
      a0: 0x4e8
      a1: 0x208
      memory: {0x4e0: (a5)*528}
      tiles:
        T#1: FP64 pe_mask=0010 valid=1x64 repeat | snan 0x4cb70a552ae11a6f 0x353c58514cde8251 0x6360c715e4008a97 0x83d5e1299e7438f3 0xbeda04d7edb3bb76 0x19a24d65719f23bc
    run: BSTART.TSTORE FP64; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x4e8: (010000000000f07f 6f1ae12a550ab74c 5182de4c51583c35 978a00e415c76063 f338749e29e1d583 76bbb3edd704dabe bc239f71654da219)*9 010000000000f07f}}
  - name: SPART, 19 by 19 of U8
    given:
      a0: 0x41b
      a1: 20
      memory: {0x41a: (a5)*381}
      tiles:
        S37: U8 layout=ColumnMajor valid=19x19 repeat pad=5
         | 11 187 98 185 245 236 12
         | 145 115 63 102 204 166 3
         | 106 29 43 222 49 141 181
         | 129 239 133 44 235 80 213
         | 65 22 72 82 15 127 89
    run: BSTART.TSTORE.SPART U8; B.DATR ND2DN, Zero; C.B.DIMI 19, 19, 32; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x41b: (0bbb62b9f5ec0c0b bb62b9f5ec0c0bbb 62b9f5a591733f66 cca60391733f66cc a60391733f66cca5 6a1d2bde318db56a 1d2bde318db56a1d 2bde31a581ef852c eb50d581ef852ceb 50d581ef852ceba5 411648520f7f5941 1648520f7f594116 48520fa5)*3 0bbb62b9f5ec0c0b bb62b9f5ec0c0bbb 62b9f5a591733f66 cca60391733f66cc a60391733f66cca5 6a1d2bde318db56a 1d2bde318db56a1d 2bde31a581ef852c eb50d581ef852ceb 50d581ef852ceb}}
  - name: local, 259 by 3 of E1M2X2
    given:
      a0: 0x40b
      a1: 3
      memory: {0x40a: (a5)*778}
      tiles:
        T#1: E1M2X2 layout=ColumnMajor valid=259x3 repeat
         | 1.75 -0.25 1.25
         | 0.5 -0.75 -1.75
         | 0.25 -0.5 -1.5
         | -1.25 0.75 1.25
         | 1 1.5 -1.75
    run: BSTART.TSTORE E1M2X2; B.DATR DN2ND, Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40b: (97a5a5b2afa5a1ae a53da5a564afa5)*51 97a5a5b2afa5a1ae a53d}}
  - name: local, 67 by 1 of S16
    given: {a0: 0x436, a1: 4, memory: {0x434: (a5)*270}, tiles: {T#1: S16 layout=ColumnMajor pe_mask=1100 valid=67x1 repeat | 11500 | 3217 | -19750 | 8484 | -7806}}
    run: BSTART.TSTORE S16; B.DATR DN2ND, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x436: (ec2ca5a5910ca5a5 dab2a5a52421a5a5 82e1a5a5)*13 ec2ca5a5910c}}
  - name: local, 1 by 35 of FP16
    given: {a0: 0x43a, a1: 72, memory: {0x438: (a5)*74}, tiles: {T#1: FP16 pe_mask=1100 valid=1x35 repeat | snan 0x1266 -1.77 0xd7b6 0x9223 17.58 -0.0013}}
    run: BSTART.TSTORE FP16; C.B.DIMI 35, 1, 64; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x43a: (017c661214bfb6d7 2392654c5395)*5}}
  - name: Shared, 61 by 8 of HiF8
    given:
      a0: 0x405
      a1: 9
      memory: {0x404: (a5)*550}
      tiles:
        S37: HiF8 layout=ColumnMajor valid=61x8 repeat pad=4e-6
         | -128 -0.8125 0x55 -9 1.625 0.09375 -3072
         | -4 2e-7 -512 8192 -0.5 8 0xb3
         | -5e-7 -1.25 28 0.40625 128 -0.0015 5e-7
         | 0x3f 0x53 0.8125 0x5d 0xb3 0x5e 0.0005
         | 3e-5 0.03125 0xd6 -1.75 -384 0xde -192
    run: BSTART.TSTORE HiF8; B.DATR ND2DN, Zero; C.B.DIMI 8, 61, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x405: (cc9d55a90d52e7cc a5a001e26a9828b3 a0a5828a43354cf5 0282a53f531d5db3 5e763fa57e54d68e e1dece7ea5)*12 cc9d55a90d52e7cc}}
  - name: SPART, 1 by 259 of U4X2
    given: {a0: 0x41b, a1: 0x83, memory: {0x41a: (a5)*132}, tiles: {S37: U4X2 valid=1x259 repeat pad=5 | 11 10 12 4 1 9 7}}
    run: BSTART.TSTORE.SPART U4X2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x49b: 91a7}}
  - name: Shared, 1 by 32 of S8
    given: {a1: 33, memory: {0x412: (a5)*34}, tiles: {S37: S8 valid=1x32 repeat pad=5 | 117 57 126 -89 -46 -85 96}}
    run: BSTART.TSTORE S8; C.B.DIMI 32, 1, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x413: (75397ea7d2ab60)*4 75397ea7}}
  - name: CUBE, 67 by 8 of U8
    given:
      a0: 0x401
      a1: 9
      memory: {0x400: (a5)*604}
      tiles:
        T#1: U8 shape=80x8 layout=CUBE_N8 valid=67x8 repeat
         | 181 72 64 129 237 216 34
         | 123 209 99 1 178 4 236
         | 68 95 193 39 158 239 107
         | 40 90 129 224 157 91 141
         | 171 115 227 39 138 56 6
    run: BSTART.TSTORE U8; B.DATR N82ND, Min; C.B.DIMI 8, 67; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x401: (b5484081edd822b5 a57bd16301b204ec 7ba5445fc1279eef 6b44a5285a81e09d 5b8d28a5ab73e327 8a3806aba5)*13 b5484081edd822b5 a57bd16301b204ec 7b}}
  - name: local, 3 by 259 of S4X2
    given: {a0: 0x41d, a1: 0x83, memory: {0x41c: (a5)*394}, tiles: {T#1: S4X2 pe_mask=1110 valid=3x259 repeat | -6 3 -3 6 2 -7 -5 | -1 -8 7 5 1 -6 -4 | 2 -7 -2 3 4 -3 5}}
    run: BSTART.TSTORE S4X2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x41d: (3a6d92abd326b9)*18 3a6d92aba58f57a1 (fc7815ca8f57a1)*18 aca5923ed425e943 (5d923ed425e943)*17 5d923ed4}}
  - name: Shared, 3 by 256 of HiF8
    given:
      a0: 0x40d
      a1: 0x101
      memory: {0x40c: (a5)*772}
      tiles:
        S37: HiF8 layout=ColumnMajor valid=3x256 repeat pad=4e-6
         | 8192 0.00012 -0.3125 -0.003 13 -0.5 0x5d
         | 0.9375 -56 0x55 24576 384 -10 2e-6
         | -1.75 64 0xd6 -9 -512 -7.5 96
    run: BSTART.TSTORE HiF8; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40d: (6a7ab2f32d985d)*36 6a7ab2f3a51fc755 (6d61aa041fc755)*36 6da58e48d6a9e2a7 (4a8e48d6a9e2a7)*35 4a8e48d6a9}}
  - name: local, 1 by 1 of E2M1X2
    given: {a0: 0x41b, memory: {0x41a: a5a5a5}, tiles: {T#1: E2M1X2 layout=ColumnMajor pe_mask=0010 | 6}}
    run: BSTART.TSTORE E2M1X2; B.DATR DN2ND, Zero; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x41b: a7}}
  - name: SPART, 1 by 64 of BF16
    given: {a0: 0x42e, a1: 0x82, memory: {0x42c: (a5)*132}, tiles: {S37: BF16 layout=ColumnMajor valid=1x64 repeat | snan 4.86e28 0x235c 2.09e13 0x8e55 9.4e-32 3.8e-23}}
    run: BSTART.TSTORE.SPART BF16; B.DATR ND2DN, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x46e: (558ef40b381a817f 1d6f5c239855)*2 558ef40b}}
  - name: local, 3 by 128 of E8M0
    given:
      a0: 0x417
      a1: 0x81
      memory: {0x416: (a5)*388}
      tiles:
        T#1: E8M0 pe_mask=1100 valid=3x128 repeat
         | 1e33 2e10 8 1e14 1e-19 2e31 2048
         | 6e23 4e34 4e-12 2e-6 2e9 1e-26 7e-15
         | 6e-30 1e-19 1024 2e35 6e29 2e-30 512
    run: BSTART.TSTORE E8M0; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x417: (eda182ae40e78a)*18 eda1a5cef2596c9e (2950cef2596c9e)*17 2950cef2a51e4089 (f4e21c881e4089)*17 f4e21c881e40}}
  - name: Shared, 3 by 131 of E5M2
    given:
      a0: 0x41f
      a1: 0x84
      memory: {0x41e: (a5)*397}
      tiles:
        S37: E5M2 valid=3x131 repeat pad=8e-5
         | snan -0.0003 0xa4 -0.0002 5 0.007 0xa0
         | 0.005 -0.125 0x20 -10 -28 128 -7
         | 1.5 -0.0002 224 0xaa 0x27 -896 0xa6
    run: BSTART.TSTORE E5M2; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41f: (7d8da48b451fa0)*18 7d8da48b45a51db0 (20c9cf58c71db0)*18 20c9cfa53e8b5baa (27e3a63e8b5baa)*18 27}}
  - name: CUBE, 61 by 19 of E1M2X2
    given:
      a0: 0x409
      a1: 11
      memory: {0x408: (a5)*672}
      tiles:
        T#1: E1M2X2 shape=64x24 layout=CUBE_N8 pe_mask=1110 valid=61x19 repeat
         | 0.25 0.75 1.25 1.5 0.5 -0.75 -1
         | -1.75 -0 1 0.75 -0.25 1.25 1.75
         | 0.5 -0.5 -1.5 -0.75 -1.25 1.5 1
         | 0.75 -0.25 -1.75 -0 0.25 -1.5 -0.75
         | 1.75 -1.25 -0.5 1.5 1.25 -1 -0.25
    run: BSTART.TSTORE E1M2X2; B.DATR N82ND, Min; C.B.DIMI 19, 61; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x409: (3165b21c5326cb31 65a2a58f3459f748 93758f34a9a5a2be 6d24eadb46a2bead a5938fe13bf918be 938fa1a5d76ac579 ad569cd76aa5a5)*12 3165b21c5326cb31 65a2}}
  - name: CUBE, 1 by 35 of U32
    given:
      a0: 0x444
      a1: 0x90
      memory: {0x440: (a5)*148}
      tiles:
        T#1: U32 shape=4x40 layout=CUBE_N8 pe_mask=1110 valid=1x35 repeat | 0xfa1e1472 0x5f0f4a07 0xef07bbd3 0xb1ccbcf9 0x3bcb06fd 0x0243837b 0x7217064e
    run: BSTART.TSTORE U32; B.DATR N82ND, Max; C.B.DIMI 35, 1; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x444: (72141efa074a0f5f d3bb07eff9bcccb1 fd06cb3b7b834302 4e061772)*5}}
  - name: local, 259 by 1 of BF16
    given: {a0: 0x42a, a1: 4, memory: {0x428: (a5)*1038}, tiles: {T#1: BF16 pe_mask=1100 valid=259x1 repeat | snan | 0xe92e | 0xddb8 | 0xd3a2 | 0x8213}}
    run: BSTART.TSTORE BF16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x42a: (817fa5a52ee9a5a5 b8dda5a5a2d3a5a5 1382a5a5)*51 817fa5a52ee9a5a5 b8dda5a5a2d3}}
  - name: Shared, 1 by 512 of HiF8
    given: {a0: 0x417, a1: 0x201, memory: {0x416: (a5)*514}, tiles: {S37: HiF8 valid=1x512 repeat | 1.5 0.0004 0.5 -0.25 9 2048 -2.75}}
    run: BSTART.TSTORE HiF8; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x417: (0c7918b0296693)*73 0c}}
  - name: local, 61 by 1 of S8
    given: {a0: 0x40b, memory: {0x40a: (a5)*123}, tiles: {T#1: S8 layout=ColumnMajor pe_mask=1110 valid=61x1 repeat | -60 | 29 | 39 | -29 | -28}}
    run: BSTART.TSTORE S8; B.DATR DN2ND, Zero; C.B.DIMI 1, 61, 1; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40b: (c4a51da527a5e3a5 e4a5)*12 c4}}
  - name: Shared, 1 by 256 of HiF4X2
    given: {a0: 0x40b, a1: 0x81, memory: {0x40a: (a5)*130}, tiles: {S37: HiF4X2 layout=ColumnMajor valid=1x256 repeat | -0 1 1.5 -0.25 1.25 -1 -1.5}}
    run: BSTART.TSTORE HiF4X2; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40b: (4896c58e6459ec)*18 4896}}
  - name: local, 1 by 512 of E2M3
    given: {a0: 0x405, a1: 0x201, memory: {0x404: (a5)*514}, tiles: {T#1: E2M3 layout=ColumnMajor pe_mask=0100 valid=1x512 repeat | -0.125 -2 -1.125 0.25 0.125 -6 0.875}}
    run: BSTART.TSTORE E2M3; B.DATR DN2ND, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x405: (21302902013c07)*73 21}}
  - name: Shared, 61 by 1 of U16
    given: {a0: 0x41e, a1: 4, memory: {0x41c: (a5)*246}, tiles: {S37: U16 layout=ColumnMajor valid=61x1 repeat pad=5 | 49165 | 31713 | 14852 | 13528 | 62524}}
    run: BSTART.TSTORE U16; B.DATR ND2DN, Zero; C.B.DIMI 1, 61, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41e: (0dc0a5a5e17ba5a5 043aa5a5d834a5a5 3cf4a5a5)*12 0dc0}}
  - name: SPART, 1 by 64 of E5M2
    given: {a1: 65, memory: {0x412: (a5)*66}, tiles: {S37: E5M2 shape=16x64 layout=NZ valid=1x64 repeat pad=8e-5 | snan -8e-5 0.21875 nan -10 57344 -3.5}}
    run: BSTART.TSTORE.SPART E5M2; B.DATR ND2NZ, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x413: (7d85337ec97bc3)*9 7d}}
  - name: Shared, 13 by 35 of U4X2
    given:
      a0: 0x411
      a1: 19
      memory: {0x410: (a5)*248}
      tiles:
        S37: U4X2 layout=ZN valid=13x35 repeat pad=5
         | 4 3 6 7 10 5 15
         | 14 13 12 2 9 1 11
         | 6 15 14 7 4 12 13
         | 3 9 5 6 1 11 14
         | 15 10 13 9 3 5 1
    run: BSTART.TSTORE U4X2; B.DATR ND2ZN, Zero; C.B.DIMI 35, 13, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x411: (34765a4f63a7f534 765a4f63a7f53476 5aafa5de2c19ebcd 92b1de2c19ebcd92 b1de2c19aba5f67e c46def47dcf67ec4 6def47dcf67ec4ad a59365b13e5916eb 9365b13e5916eb93 65b1aea5af9d53f1 da3915af9d53f1da 3915af9d53a1a5)*2 34765a4f63a7f534 765a4f63a7f53476 5aafa5de2c19ebcd 92b1de2c19ebcd92 b1de2c19aba5f67e c46def47dcf67ec4 6def47dcf67ec4ad}}
  - name: CUBE, 61 by 32 of S4X2
    given:
      a0: 0x407
      a1: 17
      memory: {0x406: (a5)*1038}
      tiles:
        T#1: S4X2 shape=64x32 layout=CUBE_N8 pe_mask=0100 valid=61x32 repeat
         | 6 -8 4 3 5 -7 -1
         | -4 7 1 2 6 -8 -6
         | -7 -1 4 7 -5 5 3
         | -2 2 1 -4 6 -6 -1
         | -3 -8 -2 2 -7 4 5
    run: BSTART.TSTORE S4X2; B.DATR N82ND, Null; C.B.DIMI 32, 61; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x407: (8634956f4853f986 34956f4853f98634 a57c2186ca1762a8 7c2186ca1762a87c 21a5f9745b934fb7 35f9745b934fb735 f974a52ec1a6ef12 6cfa2ec1a6ef126c fa2ec1a58d2e49d5 e892548d2e49d5e8 92548d2ea5)*12 8634956f4853f986 34956f4853f98634}}
  - name: local, 3 by 128 of BF16
    given:
      a0: 0x40a
      a1: 0x102
      memory: {0x408: (a5)*776}
      tiles:
        T#1: BF16 layout=ColumnMajor pe_mask=1110 valid=3x128 repeat
         | snan 0x29e2 452608 0xd01a 0x1f66 2.78e-7 0x8557
         | 0x782c 0xe6a0 0x27fb 3.48e-9 3.3e-30 0x1034 0x16f3
         | 0x802b 0x0370 0xe6fd 0xd9e4 0x2617 0x56ef 1488
    run: BSTART.TSTORE BF16; B.DATR DN2ND, Zero; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40a: (817fe229dd481ad0 661f95345785)*18 817fe229a5a52c78 (a0e6fb276f31860e 3410f3162c78)*18 a0e6a5a52b807003 (fde6e4d91726ef56 ba442b807003)*18}}
  - name: Shared, 1 by 256 of U16
    given: {a0: 0x43e, a1: 0x202, memory: {0x43c: (a5)*516}, tiles: {S37: U16 layout=ColumnMajor valid=1x256 repeat | 23868 33572 3092 57673 19844 57415 21650}}
    run: BSTART.TSTORE U16; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x43e: (3c5d2483140c49e1 844d47e09254)*36 3c5d2483140c49e1}}
  - name: Shared, 19 by 1 of E2M3
    given: {a0: 0x417, memory: {0x416: (a5)*39}, tiles: {S37: E2M3 shape=32x32 layout=NZ valid=19x1 repeat pad=0.625 | -2.5 | -1.125 | 5.5 | -1 | 0.125}}
    run: BSTART.TSTORE E2M3; B.DATR ND2NZ, Zero; C.B.DIMI 1, 19, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x417: (32a529a51ba528a5 01a5)*3 32a529a51ba528}}
  - name: Shared, 131 by 3 of HiF4X2
    given:
      a0: 0x419
      a1: 3
      memory: {0x418: (a5)*394}
      tiles:
        S37: HiF4X2 valid=131x3 repeat pad=1.25
         | -0.25 -1.75 -0.75
         | 1.75 -1 1.25
         | 0.5 -1.25 1
         | -0.25 -1.5 -0
         | -0.5 0.25 1.75
    run: BSTART.TSTORE HiF4X2; C.B.DIMI 3, 131, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x419: (f9aba5c7a5a5d2a4 a5e9a8a51aa7a5)*26 f9ab}}
  - name: Shared, 3 by 131 of E2M1X2
    given:
      a1: 67
      memory: {0x412: (a5)*202}
      tiles:
        S37: E2M1X2 valid=3x131 repeat pad=3
         | -1.5 0.5 -6 -1 2 1.5 6
         | 4 -0.5 -3 0.5 -2 -6 -1.5
         | 3 2 4 -0.5 -1 -4 1
    run: BSTART.TSTORE E2M1X2; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x413: (1baf34b7f14a73)*9 1bafa4a5961dfc6b (d9c1bf961dfc6b)*8 d9c1bf961daca545 (96ea5264a92e45)*9 96aa}}
  - name: CUBE, 1 by 19 of S16
    given: {a0: 0x436, a1: 40, memory: {0x434: (a5)*42}, tiles: {T#1: S16 shape=16x20 layout=CUBE_M16 valid=1x19 repeat | 6164 4063 -27280 4967 -2499 20232 -7760}}
    run: BSTART.TSTORE S16; B.DATR M162ND, Null; C.B.DIMI 19, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x436: (1418df0f70956713 3df6084fb0e1)*2 1418df0f70956713 3df6}}
  - name: Shared, 19 by 3 of FP64
    given:
      a0: 0x418
      a1: 32
      memory: {0x410: (a5)*616}
      tiles:
        S37: FP64 layout=ZN valid=19x3 repeat pad=0x0000000000000005
         | snan 0xd4a39f5421c7f652 0xf4310bec19705f40
         | 0x7cd18d958522442e 0x70c2537147fa0ba4 0x61a2d58d39c9e5de
         | 0x0c4b3da7c273fe4f 0x165a6086fe16b2e2 0xd2f8b8e9a5117386
         | 0x1f54345436659b6e 0xdcce662b73a1c862 0xf95ff8a0504591d5
         | 0x769eaff71bc2751b 0xb57db128301b7a54 0xb4235c3d53ac2d85
    run: BSTART.TSTORE FP64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 19, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x418: (010000000000f07f 52f6c721549fa3d4 405f7019ec0b31f4 a5a5a5a5a5a5a5a5 2e442285958dd17c a40bfa477153c270 dee5c9398dd5a261 a5a5a5a5a5a5a5a5 4ffe73c2a73d4b0c e2b216fe86605a16 867311a5e9b8f8d2 a5a5a5a5a5a5a5a5 6e9b65365434541f 62c8a1732b66cedc d5914550a0f85ff9 a5a5a5a5a5a5a5a5 1b75c21bf7af9e76 547a1b3028b17db5 852dac533d5c23b4 a5a5a5a5a5a5a5a5)*3 010000000000f07f 52f6c721549fa3d4 405f7019ec0b31f4 a5a5a5a5a5a5a5a5 2e442285958dd17c a40bfa477153c270 dee5c9398dd5a261 a5a5a5a5a5a5a5a5 4ffe73c2a73d4b0c e2b216fe86605a16 867311a5e9b8f8d2 a5a5a5a5a5a5a5a5 6e9b65365434541f 62c8a1732b66cedc d5914550a0f85ff9}}
  - name: Shared, 1 by 67 of U32
    given:
      a0: 0x42c
      a1: 0x110
      memory: {0x428: (a5)*276}
      tiles:
        S37: U32 layout=ColumnMajor valid=1x67 repeat pad=5 | 0x03a9a776 0xcc38405b 0x306a0999 0xf2d8e84b 0x969962e7 0x2203965a 0xd9dbee38
    run: BSTART.TSTORE U32; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x42c: (76a7a9035b4038cc 99096a304be8d8f2 e76299965a960322 38eedbd9)*9 76a7a9035b4038cc 99096a304be8d8f2}}
  - name: local, 3 by 256 of E2M3
    given:
      a0: 0x417
      a1: 0x101
      memory: {0x416: (a5)*772}
      tiles:
        T#1: E2M3 valid=3x256 repeat
         | 0.75 -6 1 -2.5 -3.5 0.125 5
         | -0.875 -1 -1.5 2 4 3.5 -0.25
         | 1.125 -1.25 3 -1.875 3.25 -0.375 -0.75
    run: BSTART.TSTORE E2M3; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x417: (063c083236011a)*36 063c0832a527282c (1018162227282c)*36 10a5092a142f1523 (26092a142f1523)*35 26092a142f}}
  - name: SPART, 67 by 1 of U64
    given:
      a0: 0x498
      a1: 16
      memory: {0x490: (a5)*1080}
      tiles:
        S37: U64 valid=67x1 repeat pad=5 | 0x65eaee2b008954f8 | 0x867f9fa458546369 | 0x4f257f64559b5e2b | 0x952ff061dbcc93c1 | 0x39c8c7f52be474d8
    run: BSTART.TSTORE.SPART U64; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x498: (f85489002beeea65 a5a5a5a5a5a5a5a5 69635458a49f7f86 a5a5a5a5a5a5a5a5 2b5e9b55647f254f a5a5a5a5a5a5a5a5 c193ccdb61f02f95 a5a5a5a5a5a5a5a5 d874e42bf5c7c839 a5a5a5a5a5a5a5a5)*13 f85489002beeea65 a5a5a5a5a5a5a5a5 69635458a49f7f86}}
  - name: SPART, 1021 by 1 of E2M3
    given: {a0: 0x411, memory: {0x410: (a5)*2043}, tiles: {S37: E2M3 valid=1021x1 repeat pad=0.625 | -1.625 | 0.5 | -1.875 | 0.25 | -2.25}}
    run: BSTART.TSTORE.SPART E2M3; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x411: (2da504a52fa502a5 31a5)*51 2d}}
  - name: SPART, 19 by 19 of E8M0
    given:
      a0: 0x417
      a1: 20
      memory: {0x416: (a5)*381}
      tiles:
        S37: E8M0 layout=NZ valid=19x19 repeat pad=2e-37
         | 4e16 2e-25 6e-27 2e-32 1.4e-14 4e34 7e-12
         | 4e-6 3e-20 1e-7 1e9 2e24 8 3e-21
         | 2e23 3e7 1e14 8e28 9e37 16 7e10
         | 3e30 5e18 2e-12 9e9 1024 8e-6 2097152
         | 9e-19 1e30 1e18 5e36 8e34 5e24 3e8
    run: BSTART.TSTORE.SPART E8M0; B.DATR ND2NZ, Zero; C.B.DIMI 19, 19, 32; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
  - name: CUBE, 19 by 35 of E2M1X2
    given:
      a0: 0x40d
      a1: 19
      memory: {0x40c: (a5)*362}
      tiles:
        T#1: E2M1X2 shape=32x40 layout=CUBE_N8 valid=19x35 repeat
         | -0.5 1.5 4 2 -4 -1 -2
         | 6 -3 -0 -0.5 0.5 -1.5 4
         | 3 -2 1 -1 6 1.5 -4
         | -3 -0 0.5 -6 2 -1.5 3
         | 6 4 1 -0.5 -3 -4 -6
    run: BSTART.TSTORE E2M1X2; B.DATR N82ND, Zero; C.B.DIMI 35, 19; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40d: (3946ae9c63e4ca39 46ae9c63e4ca3946 aeaca5d798b1768d 196bd798b1768d19 6bd798b1a6a5c5a2 375e2c7ae3c5a237 5e2c7ae3c5a237ae a58df1b4d5184f5b 8df1b4d5184f5b8d f1b4a5a56792ed7f 26d9fe6792ed7f26 d9fe6792edafa5)*3 3946ae9c63e4ca39 46ae9c63e4ca3946 aeaca5d798b1768d 196bd798b1768d19 6bd798b1a6a5c5a2 375e2c7ae3c5a237 5e2c7ae3c5a237ae a58df1b4d5184f5b 8df1b4d5184f5b8d f1b4}}
  - name: Shared, 1021 by 1 of HiF8
    given: {a0: 0x40b, memory: {0x40a: (a5)*2043}, tiles: {S37: HiF8 valid=1021x1 repeat pad=4e-6 | 0xdd | -0.0002 | 0xf2 | 1536 | 7}}
    run: BSTART.TSTORE HiF8; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40b: (dda5fba5f2a565a5 26a5)*204 dd}}
  - name: Shared, 61 by 1 of S16
    given: {a0: 0x42a, a1: 4, memory: {0x428: (a5)*246}, tiles: {S37: S16 layout=ColumnMajor valid=61x1 repeat pad=5 | -146 | -18793 | 21504 | -32653 | -20071}}
    run: BSTART.TSTORE S16; B.DATR ND2DN, Zero; C.B.DIMI 1, 61, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x42a: (6effa5a597b6a5a5 0054a5a57380a5a5 99b1a5a5)*12 6eff}}
  - name: Shared, 19 by 1 of U32
    given:
      a0: 0x454
      a1: 8
      memory: {0x450: (a5)*156}
      tiles:
        S37: U32 shape=32x8 layout=ZN valid=19x1 repeat pad=5 | 0x36e6dfc4 | 0x8acd6f85 | 0xaedc8f6b | 0x111da3d5 | 0x139559bd
    run: BSTART.TSTORE U32; B.DATR ND2ZN, Zero; C.B.DIMI 1, 19, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x454: (c4dfe636a5a5a5a5 856fcd8aa5a5a5a5 6b8fdcaea5a5a5a5 d5a31d11a5a5a5a5 bd599513a5a5a5a5)*3 c4dfe636a5a5a5a5 856fcd8aa5a5a5a5 6b8fdcaea5a5a5a5 d5a31d11}}
  - name: local, 259 by 1 of E4M3
    given: {a0: 0x407, memory: {0x406: (a5)*519}, tiles: {T#1: E4M3 layout=ColumnMajor valid=259x1 repeat | -26 | 4.5 | -144 | 52 | 0.3125}}
    run: BSTART.TSTORE E4M3; B.DATR DN2ND, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x407: (dda549a5f1a565a5 2aa5)*51 dda549a5f1a565}}
  - name: Shared, 19 by 3 of TF32
    given:
      a0: 0x42c
      a1: 16
      memory: {0x428: (a5)*308}
      tiles:
        S37: TF32 shape=32x8 layout=NZ valid=19x3 repeat pad=0x00000005
         | snan 0x35efe000 0x0cb8e000
         | 0x1a5b0000 5.86e-9 -121216
         | 0x71c26000 1.99e22 0x09a4a000
         | 0x9e628000 0x73abe000 0xaf53c000
         | -525.5 0x0c49c000 0x2425a000
    run: BSTART.TSTORE TF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 19, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x42c: (0020807f00e0ef35 00e0b80ca5a5a5a5 00005b1a0060c931 00c0ecc7a5a5a5a5 0060c27100e08664 00a0a409a5a5a5a5 0080629e00e0ab73 00c053afa5a5a5a5 006003c400c0490c 00a02524a5a5a5a5)*3 0020807f00e0ef35 00e0b80ca5a5a5a5 00005b1a0060c931 00c0ecc7a5a5a5a5 0060c27100e08664 00a0a409a5a5a5a5 0080629e00e0ab73 00c053af}}
  - name: SPART, 1 by 67 of S8
    given: {a0: 0x403, a1: 68, memory: {0x402: (a5)*69}, tiles: {S37: S8 valid=1x67 repeat pad=5 | 94 -97 -29 95 -107 107 56}}
    run: BSTART.TSTORE.SPART S8; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x403: (5e9fe35f956b38)*9 5e9fe35f}}
  - name: Shared, 1 by 64 of S8
    given: {a0: 0x411, a1: 65, memory: {0x410: (a5)*66}, tiles: {S37: S8 shape=16x64 layout=ZN valid=1x64 repeat pad=5 | 19 -46 64 71 26 -57 108}}
    run: BSTART.TSTORE S8; B.DATR ND2ZN, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x411: (13d240471ac76c)*9 13}}
  - name: local, 1 by 256 of S32
    given:
      a0: 0x434
      a1: 0x404
      memory: {0x430: (a5)*1032}
      tiles:
        T#1: S32 layout=ColumnMajor pe_mask=1110 valid=1x256 repeat | 0x98b55970 0x8776698d 0xfcc2e84e 0xce800ecd 0x66a27817 0x63fe61f4 0xd03e5ad4
    run: BSTART.TSTORE S32; B.DATR DN2ND, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x434: (7059b5988d697687 4ee8c2fccd0e80ce 1778a266f461fe63 d45a3ed0)*36 7059b5988d697687 4ee8c2fccd0e80ce}}
  - name: SPART, 67 by 1 of U32
    given:
      a0: 0x444
      a1: 8
      memory: {0x440: (a5)*540}
      tiles:
        S37: U32 layout=ColumnMajor valid=67x1 repeat pad=5 | 0xff2f8dcc | 0x30174036 | 0x6de79753 | 0xfe89813b | 0x300d681c
    run: BSTART.TSTORE.SPART U32; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x444: (cc8d2fffa5a5a5a5 36401730a5a5a5a5 5397e76da5a5a5a5 3b8189fea5a5a5a5 1c680d30a5a5a5a5)*13 cc8d2fffa5a5a5a5 36401730}}
  - name: local, 1 by 35 of S32
    given:
      a0: 0x47c
      a1: 0x90
      memory: {0x478: (a5)*148}
      tiles:
        T#1: S32 layout=ColumnMajor pe_mask=0010 valid=1x35 repeat | 0x7ec31c85 0xba01c772 0x17184e42 0xa4a0ad37 0xc9e22c79 0x19c66967 0x0ccb4d1f
    run: BSTART.TSTORE S32; B.DATR DN2ND, Zero; C.B.DIMI 35, 1, 64; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x47c: (851cc37e72c701ba 424e181737ada0a4 792ce2c96769c619 1f4dcb0c)*5}}
  - name: local, 13 by 67 of HiF4X2
    given:
      a0: 0x419
      a1: 35
      memory: {0x418: (a5)*456}
      tiles:
        T#1: HiF4X2 layout=ZN valid=13x67 repeat
         | 0.75 -0.25 0.5 -1 1.25 1.5 -0.5
         | -1.25 1 0.25 -0.75 -1.75 -1.5 1.75
         | 1.5 -0 0.75 -1.25 -0.25 1 1.25
         | -0.75 -1.75 -0.5 -0 0.5 1.5 -1.5
         | 0.75 1 1.25 -0.25 -1 -0 -0.75
    run: BSTART.TSTORE HiF4X2; B.DATR ZN2ND, Zero; C.B.DIMI 67, 13, 128; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x419: ((93c2653a295ca6)*4 93c2653a29aca54d (b1efd714fb7e4d)*4 b1efd714aba586d3 (4965389d5486d3)*4 496538ada5fb8a62 (beaf28e6fb8a62)*4 beafa8a543958c3b (54c9b843958c3b)*4 54a9a5)*2 (93c2653a295ca6)*4 93c2653a29aca54d (b1efd714fb7e4d)*4 b1efd714aba586d3 (4965389d5486d3)*4 496538ad}}
  - name: Shared, 1 by 256 of U32
    given:
      a0: 0x414
      a1: 0x404
      memory: {0x410: (a5)*1032}
      tiles:
        S37: U32 layout=ColumnMajor valid=1x256 repeat | 0x2b368da3 0xe7c5a2a2 0xec60f0ad 0x54bea03a 0x4db7d733 0xddf3db9a 0xfa619a4a
    run: BSTART.TSTORE U32; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x414: (a38d362ba2a2c5e7 adf060ec3aa0be54 33d7b74d9adbf3dd 4a9a61fa)*36 a38d362ba2a2c5e7 adf060ec3aa0be54}}
  - name: SPART, 1 by 259 of FP16
    given: {a0: 0x42a, a1: 0x208, memory: {0x428: (a5)*522}, tiles: {S37: FP16 layout=ColumnMajor valid=1x259 repeat pad=3e-7 | snan -0.355 -3.836 2316 3.9 0x9ee3 22.58}}
    run: BSTART.TSTORE.SPART FP16; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {memory: {0x42a: (017caeb5acc38668 cd43e39ea54d)*36 017caeb5acc38668}}
  - name: Shared, 67 by 1 of E5M2
    given: {memory: {0x412: (a5)*135}, tiles: {S37: E5M2 valid=67x1 repeat pad=8e-5 | snan | 0xa6 | -768 | 2.5 | 0xab}}
    run: BSTART.TSTORE E5M2; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x413: (7da5a6a5e2a541a5 aba5)*13 7da5a6}}
  - name: local, 1 by 256 of HF32
    given:
      a0: 0x44c
      a1: 0x404
      memory: {0x448: (a5)*1032}
      tiles:
        T#1: HF32 pe_mask=1100 valid=1x256 repeat | snan 0xebd09000 0x93399000 0xe810b000 0x2fdf2000 0x934fb000 0x97cc4000
    run: BSTART.TSTORE HF32; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x44c: (0010807f0090d0eb 0090399300b010e8 0020df2f00b04f93 0040cc97)*36 0010807f0090d0eb 0090399300b010e8}}
  - name: Shared, 67 by 1 of HF32
    given:
      a0: 0x474
      a1: 8
      memory: {0x470: (a5)*540}
      tiles:
        S37: HF32 layout=ColumnMajor valid=67x1 repeat pad=0x00000005 | snan | 0x54fc3000 | 0x0f56c000 | 0xd08a7000 | 0x9094e000
    run: BSTART.TSTORE HF32; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x474: (0010807fa5a5a5a5 0030fc54a5a5a5a5 00c0560fa5a5a5a5 00708ad0a5a5a5a5 00e09490a5a5a5a5)*13 0010807fa5a5a5a5 0030fc54}}
  - name: local, 1 by 256 of TF32
    given:
      a0: 0x464
      a1: 0x404
      memory: {0x460: (a5)*1032}
      tiles:
        T#1: TF32 layout=ColumnMajor pe_mask=0010 valid=1x256 repeat | snan -6060 4.61e29 0xde510000 0x7057c000 0x2b490000 0xdd7f6000
    run: BSTART.TSTORE TF32; B.DATR DN2ND, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x464: (0020807f0060bdc5 0040ba70000051de 00c057700000492b 00607fdd)*36 0020807f0060bdc5 0040ba70000051de}}
  - name: local, 1 by 67 of S64
    given:
      a0: 0x438
      a1: 0x220
      memory: {0x430: (a5)*552}
      tiles:
        T#1: S64 pe_mask=1110 valid=1x67 repeat | 0x63b24cea249ba363 0xc1e3d4928e70bfb1 0xc75db1c55e8683fe 0x9bdca363470ee129 0x10e4270d67ce9ebe 0xef98392a5f4b69f0 0xff8d0c05b4f5a6e7
    run: BSTART.TSTORE S64; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x438: (63a39b24ea4cb263 b1bf708e92d4e3c1 fe83865ec5b15dc7 29e10e4763a3dc9b be9ece670d27e410 f0694b5f2a3998ef e7a6f5b4050c8dff)*9 63a39b24ea4cb263 b1bf708e92d4e3c1 fe83865ec5b15dc7 29e10e4763a3dc9b}}
  - name: local, 1021 by 1 of E3M2
    given: {a0: 0x409, memory: {0x408: (a5)*2043}, tiles: {T#1: E3M2 pe_mask=1110 valid=1021x1 repeat | 3 | -24 | -0 | 0.5 | -0.5}}
    run: BSTART.TSTORE E3M2; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x409: (12a53ea520a508a5 28a5)*204 12}}
  - name: SPART, 3 by 19 of FP64
    given:
      a0: 0x418
      a1: 0xa0
      memory: {0x410: (a5)*488}
      tiles:
        S37: FP64 layout=ColumnMajor valid=3x19 repeat pad=0x0000000000000005
         | snan 0xd48df47c3821a3ac 0x84688c450d47f694 0x0e83d4ffbc12953a 0xfdf2db4c205ecf99 0x0878a294ec1f3ff8 0xa816464c9d6715fa
         | 0x36bb42623f3d4a5c 0x66de76f2a2eae027 0x4cd280be3a5375c2 0x62ad8ac7bc6e2333 0x54168c4688f092cc 0x235b9e45d1e21eb1 0x31d285a35c8d7fb7
         | 0x832f5dfd759b3f03 0x8bdc552c632f70ba 0x167cdf323c560fcf 0xee5e96cf64c3b3ba 0x15d2e8a8ed285a76 0xdc9a305d4d4dd784 0xfd63f76b41dd4d18
    run: BSTART.TSTORE.SPART FP64; B.DATR ND2DN, Zero; C.B.DIMI 19, 3, 32; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x418: 010000000000f07f aca321387cf48dd4 94f6470d458c6884 3a9512bcffd4830e 99cf5e204cdbf2fd f83f1fec94a27808 fa15679d4c4616a8 010000000000f07f, 0x4b8: 5c4a3d3f6242bb36 27e0eaa2f276de66 c275533abe80d24c 33236ebcc78aad62 cc92f088468c1654 b11ee2d1459e5b23 b77f8d5ca385d231 5c4a3d3f6242bb36, 0x558: 033f9b75fd5d2f83 ba702f632c55dc8b cf0f563c32df7c16 bab3c364cf965eee 765a28eda8e8d215 84d74d4d5d309adc 184ddd416bf763fd 033f9b75fd5d2f83}}
  - name: local, 3 by 512 of E2M1X2
    given:
      a0: 0x409
      a1: 0x101
      memory: {0x408: (a5)*772}
      tiles:
        T#1: E2M1X2 layout=ColumnMajor pe_mask=1000 valid=3x512 repeat
         | 0.5 1.5 6 -3 2 3 -1.5
         | -1 4 1 -6 0.5 -3 -4
         | 6 1.5 3 4 -0 -2 2
    run: |
      BSTART.TSTORE E2M1X2; B.DATR DN2ND, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x409: (31d7541b734db5)*36 31d7541ba56af2d1 (ae261fed6af2d1)*36 aea53765c8745386 (4c3765c8745386)*35 4c3765c874}}
  - name: local, 259 by 3 of U4X2
    given:
      a0: 0x415
      a1: 3
      memory: {0x414: (a5)*778}
      tiles:
        T#1: U4X2 layout=ColumnMajor pe_mask=1100 valid=259x3 repeat | 15 7 4 | 13 12 3 | 1 9 2 | 8 5 15 | 10 11 12
    run: BSTART.TSTORE U4X2; B.DATR DN2ND, Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x415: (7fa4a5cda3a591a2 a558afa5baaca5)*51 7fa4a5cda3a591a2 a558af}}
  - name: local, 13 by 67 of S4X2
    given:
      a0: 0x415
      a1: 35
      memory: {0x414: (a5)*456}
      tiles:
        T#1: S4X2 layout=NZ pe_mask=1110 valid=13x67 repeat
         | -8 1 -5 -6 6 -3 -2
         | 5 -1 7 4 3 2 -5
         | -6 -2 -3 5 1 -7 4
         | -8 7 -5 -6 -2 3 5
         | -3 2 4 7 -5 -7 6
    run: BSTART.TSTORE S4X2; B.DATR NZ2ND, Zero; C.B.DIMI 67, 13, 128; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x415: ((18abd68eb16aed)*4 18abd68eb1aaa5f5 (47235b7f34b2f5)*4 47235b7fa4a5ea5d (91a4de1549ea5d)*4 91a4dea5a578ab3e (85b7ea5378ab3e)*4 85b7aaa52d749bd6 (42b7692d749bd6)*4 42a7a5)*2 (18abd68eb16aed)*4 18abd68eb1aaa5f5 (47235b7f34b2f5)*4 47235b7fa4a5ea5d (91a4de1549ea5d)*4 91a4de}}
  - name: SPART, 1 by 64 of S64
    given:
      a0: 0x4b8
      a1: 0x208
      memory: {0x4b0: (a5)*528}
      tiles:
        S37: S64 layout=ColumnMajor valid=1x64 repeat | 0x9e261c895dc9b5ca 0x3bc055a2c1f6ecf6 0x3c23bfdcb31c9320 0x72531fe18295a796 0xc480f628b95dc121 0x4c9e10ccb55acd2f 0xe78b1eb169c0881f
    run: BSTART.TSTORE.SPART S64; B.DATR ND2DN, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x4b8: (cab5c95d891c269e f6ecf6c1a255c03b 20931cb3dcbf233c 96a79582e11f5372 21c15db928f680c4 2fcd5ab5cc109e4c 1f88c069b11e8be7)*9 cab5c95d891c269e}}
  - name: SPART, 3 by 128 of U16
    given:
      a0: 0x43a
      a1: 0x102
      memory: {0x438: (a5)*776}
      tiles:
        S37: U16 valid=3x128 repeat pad=5
         | 10650 19665 57447 41310 5527 27114 8500
         | 60511 14528 57683 18844 27320 34172 43745
         | 37067 47074 24933 2640 61489 49686 45330
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x63e: (cb90e2b76561500a 31f016c212b1)*18 cb90e2b7}}
  - name: Shared, 1 by 67 of FP32
    given:
      a0: 0x42c
      a1: 0x110
      memory: {0x428: (a5)*276}
      tiles:
        S37: FP32 layout=ColumnMajor valid=1x67 repeat pad=7e-45 | snan 0x23fc48b9 0xeb9f3190 0x2b330ccf 0xa826a6a7 0x74204a3d 0x2bb74508
    run: BSTART.TSTORE FP32; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x42c: (0100807fb948fc23 90319febcf0c332b a7a626a83d4a2074 0845b72b)*9 0100807fb948fc23 90319febcf0c332b}}
  - name: CUBE, 19 by 1 of HF32
    given:
      a0: 0x444
      a1: 8
      memory: {0x440: (a5)*156}
      tiles:
        T#1: HF32 shape=20x8 layout=CUBE_N8 valid=19x1 repeat | snan | 0x9b517000 | 0x39bd1000 | 0x02116000 | 0xf0ebf000
    run: BSTART.TSTORE HF32; B.DATR N82ND, Max; C.B.DIMI 1, 19; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x444: (0010807fa5a5a5a5 0070519ba5a5a5a5 0010bd39a5a5a5a5 00601102a5a5a5a5 00f0ebf0a5a5a5a5)*3 0010807fa5a5a5a5 0070519ba5a5a5a5 0010bd39a5a5a5a5 00601102}}
  - name: SPART, 67 by 1 of E2M1X2
    given: {a0: 0x409, memory: {0x408: (a5)*135}, tiles: {S37: E2M1X2 layout=ColumnMajor valid=67x1 repeat pad=3 | -0 | 2 | 4 | -2 | 1.5}}
    run: BSTART.TSTORE.SPART E2M1X2; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
  - name: SPART, 1 by 64 of E3M2
    given: {a0: 0x403, a1: 65, memory: {0x402: (a5)*66}, tiles: {S37: E3M2 shape=16x64 layout=ZN valid=1x64 repeat pad=0.3125 | 16 -10 0.3125 -1.5 -0.625 -2 5}}
    run: BSTART.TSTORE.SPART E3M2; B.DATR ND2ZN, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x403: (1c39052e293015)*6 1c39052e2930}}
  - name: local, 3 by 128 of FP16
    given:
      a0: 0x42e
      a1: 0x102
      memory: {0x42c: (a5)*776}
      tiles:
        T#1: FP16 layout=ColumnMajor valid=3x128 repeat
         | snan 0xfe35 346.5 0xa11b 0xd697 -0.4473 -20.64
         | 40 -128.75 -3568 5456 -14.914 0.02419 1898
         | 21728 -0.2957 3338 0.2072 0x0bca -13.164 16152
    run: BSTART.TSTORE FP16; B.DATR DN2ND, Zero; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42e: (017c35fe6a5d1ba1 97d628b729cd)*18 017c35fea5a50051 (06d8f8ea546d75cb 31266a670051)*18 06d8a5a54e75bbb4 (856aa132ca0b95ca e3734e75bbb4)*18}}
  - name: SPART, 67 by 1 of S4X2
    given: {a0: 0x405, memory: {0x404: (a5)*135}, tiles: {S37: S4X2 valid=67x1 repeat pad=5 | -5 | 5 | 6 | -7 | -2}}
    run: BSTART.TSTORE.SPART S4X2; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
  - name: Shared, 1 by 67 of TF32
    given:
      a0: 0x44c
      a1: 0x110
      memory: {0x448: (a5)*276}
      tiles:
        S37: TF32 valid=1x67 repeat pad=0x00000005 | snan 0x9c726000 128000 0xa5750000 0x8060a000 0xdc68c000 0xb9abe000
    run: BSTART.TSTORE TF32; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x44c: (0020807f0060729c 0000fa47000075a5 00a0608000c068dc 00e0abb9)*9 0020807f0060729c 0000fa47000075}}
  - name: SPART, 1 by 256 of E1M2X2
    given: {a0: 0x409, a1: 0x81, memory: {0x408: (a5)*130}, tiles: {S37: E1M2X2 layout=ColumnMajor valid=1x256 repeat | -1.5 1.25 -0.25 -0 0.25 -1.75 -0.75}}
    run: BSTART.TSTORE.SPART E1M2X2; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x409: (5e89f1eb9518bf)*13 5e89f1eb95}}
  - name: local, 1 by 259 of E5M2
    given: {a0: 0x41f, a1: 0x104, memory: {0x41e: (a5)*261}, tiles: {T#1: E5M2 pe_mask=0100 valid=1x259 repeat | snan 0.375 -16 3e-5 -448 0xad 0.014}}
    run: BSTART.TSTORE E5M2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x41f: (7d36cc02dfad23)*37}}
  - name: SPART, 1 by 67 of E2M3
    given: {a0: 0x411, a1: 68, memory: {0x410: (a5)*69}, tiles: {S37: E2M3 layout=ColumnMajor valid=1x67 repeat pad=0.625 | 2 -1.125 0.375 -2.25 -7 -1.625 3.5}}
    run: BSTART.TSTORE.SPART E2M3; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
  - name: SPART, 61 by 1 of FP32
    given:
      a0: 0x46c
      a1: 8
      memory: {0x468: (a5)*492}
      tiles:
        S37: FP32 layout=ColumnMajor valid=61x1 repeat pad=7e-45 | snan | 0x6cccf6e1 | 0xb72a1995 | 0x72977fe3 | 0x2df81a8e
    run: BSTART.TSTORE.SPART FP32; B.DATR ND2DN, Zero; C.B.DIMI 1, 61, 1; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {memory: {0x46c: (0100807fa5a5a5a5 e1f6cc6ca5a5a5a5 95192ab7a5a5a5a5 e37f9772a5a5a5a5 8e1af82da5a5a5a5)*6 0100807fa5a5a5a5 e1f6cc6c}}
  - name: SPART, 1021 by 1 of E2M1X2
    given: {memory: {0x412: (a5)*2043}, tiles: {S37: E2M1X2 valid=1021x1 repeat pad=3 | -4 | 4 | -2 | 6 | -3}}
    run: BSTART.TSTORE.SPART E2M1X2; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
    expect: {memory: {0x413: (aea5a6a5aca5a7a5 ada5)*51 ae}}
  - name: Shared, 1 by 64 of HF32
    given:
      a0: 0x40c
      a1: 0x104
      memory: {0x408: (a5)*264}
      tiles:
        S37: HF32 layout=ColumnMajor valid=1x64 repeat | snan 0x24061000 0x21615000 0xca525000 0x933b6000 0x8c243000 4.02e28
    run: BSTART.TSTORE HF32; B.DATR ND2DN, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40c: (0010807f00100624 00506121005052ca 00603b930030248c 00e0016f)*9 0010807f}}
  - name: Shared, 13 by 64 of E4M3
    given:
      a0: 0x40d
      a1: 65
      memory: {0x40c: (a5)*846}
      tiles:
        S37: E4M3 layout=NZ valid=13x64 repeat pad=0x05
         | 0x84 0.025 -1.75 0.5625 -448 -10 -2.75
         | 0x92 0x27 0x91 2.75 224 -176 0x82
         | 0x23 -24 -10 0xa3 0.46875 240 0x16
         | -1 0x0e 0x13 0x27 -288 0x05 1.75
         | 0x96 -3.5 -0.8125 28 -26 32 0x0c
    run: BSTART.TSTORE E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 64, 13, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40d: ((840dbe31fed2c3)*9 84a59227914376f3 (829227914376f3)*8 8292a523dcd2a32f (771623dcd2a32f)*8 771623a5b80e1327 (f9053eb80e1327)*8 f9053eb8a596c6b5 (5edd600c96c6b5)*8 5edd600c96a5)*2 (840dbe31fed2c3)*9 84a59227914376f3 (829227914376f3)*8 8292a523dcd2a32f (771623dcd2a32f)*8 771623}}
  - name: Shared, 1 by 67 of FP64
    given:
      a0: 0x408
      a1: 0x220
      memory: {0x400: (a5)*552}
      tiles:
        S37: FP64 layout=ColumnMajor valid=1x67 repeat pad=0x0000000000000005 | snan 0x6d304426826386cd 0x3a74954d87934281 0x3ae445e036220787 0x31700ef4168cd580 0xfb1b2c19ff99fcda 0x95e7acab80a62d36
    run: BSTART.TSTORE FP64; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x408: (010000000000f07f cd8663822644306d 814293874d95743a 87072236e045e43a 80d58c16f40e7031 dafc99ff192c1bfb 362da680abace795)*9 010000000000f07f cd8663822644306d 814293874d95743a 87072236e045e43a}}
  - name: Shared, 3 by 131 of U4X2
    given: {a0: 0x41f, a1: 67, memory: {0x41e: (a5)*202}, tiles: {S37: U4X2 valid=3x131 repeat pad=5 | 3 1 11 6 10 13 7 | 5 15 14 1 8 4 12 | 10 7 13 15 11 6 9}}
    run: BSTART.TSTORE U4X2; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41f: (136bda37b1a67d)*9 136baaa5f51e485c (ef81c4f51e485c)*8 ef81c4f51ea8a57a (fd6ba9d7bf967a)*9 fdab}}
  - name: local, 1 by 64 of TF32
    given:
      a0: 0x41c
      a1: 0x104
      memory: {0x418: (a5)*264}
      tiles:
        T#1: TF32 layout=ColumnMajor pe_mask=1100 valid=1x64 repeat | snan 0x2c62e000 6.28e23 0x910f6000 0x1a3b8000 0xdb6d0000 -256.75
    run: BSTART.TSTORE TF32; B.DATR DN2ND, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x41c: (0020807f00e0622c 0000056700600f91 00803b1a00006ddb 006080c3)*9 0020807f}}
  - name: local, 259 by 1 of S8
    given: {a0: 0x40b, memory: {0x40a: (a5)*519}, tiles: {T#1: S8 layout=ColumnMajor pe_mask=1100 valid=259x1 repeat | -88 | 99 | -20 | -99 | 44}}
    run: BSTART.TSTORE S8; B.DATR DN2ND, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x40b: (a8a563a5eca59da5 2ca5)*51 a8a563a5eca59d}}
  - name: SPART, 1 by 512 of E4M3
    given: {a0: 0x415, a1: 0x201, memory: {0x414: (a5)*514}, tiles: {S37: E4M3 valid=1x512 repeat | 1.375 0xa7 0x0c -32 0xa9 -11 0x16}}
    run: BSTART.TSTORE.SPART E4M3; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {memory: {0x415: (3ba70ce0a9d316)*36 3ba70ce0}}
  - name: Shared, 1 by 259 of U16
    given: {a0: 0x416, a1: 0x208, memory: {0x414: (a5)*522}, tiles: {S37: U16 valid=1x259 repeat pad=5 | 42136 54002 26314 24337 10993 12380 59230}}
    run: BSTART.TSTORE U16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x416: (98a4f2d2ca66115f f12a5c305ee7)*37}}
  - name: SPART, 67 by 1 of S64
    given:
      a0: 0x4f8
      a1: 16
      memory: {0x4f0: (a5)*1080}
      tiles:
        S37: S64 valid=67x1 repeat pad=5 | 0x1eecc9521589b4ca | 0x5c820840b4e90f14 | 0x97db5f602111d247 | 0x25eee10b0c8c8295 | 0x0b8c977312f7a2c8
    run: BSTART.TSTORE.SPART S64; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
  - name: local, 19 by 1 of U64
    given:
      a0: 0x4c8
      a1: 16
      memory: {0x4c0: (a5)*312}
      tiles:
        T#1: U64 shape=32x4 layout=ZN valid=19x1 repeat | 0xa1ed9e183981e9ee | 0xee47245e319dc641 | 0x18ed814dc700175f | 0x51c109bfd8b9bd87 | 0x43101fb929d5a8dc
    run: BSTART.TSTORE U64; B.DATR ZN2ND, Zero; C.B.DIMI 1, 19, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x4c8: eee98139189eeda1, 0x4d8: 41c69d315e2447ee, 0x4e8: 5f1700c74d81ed18, 0x4f8: 87bdb9d8bf09c151, 0x508: dca8d529b91f1043, 0x518: eee98139189eeda1, 0x528: 41c69d315e2447ee, 0x538: 5f1700c74d81ed18, 0x548: 87bdb9d8bf09c151, 0x558: dca8d529b91f1043, 0x568: eee98139189eeda1, 0x578: 41c69d315e2447ee, 0x588: 5f1700c74d81ed18, 0x598: 87bdb9d8bf09c151, 0x5a8: dca8d529b91f1043, 0x5b8: eee98139189eeda1, 0x5c8: 41c69d315e2447ee, 0x5d8: 5f1700c74d81ed18, 0x5e8: 87bdb9d8bf09c151}}
  - name: local, 3 by 131 of E8M0
    given:
      a0: 0x401
      a1: 0x84
      memory: {0x400: (a5)*397}
      tiles:
        T#1: E8M0 pe_mask=1000 valid=3x131 repeat
         | 2e31 7e-15 1e36 6e17 6e-11 1e8 5e30
         | 1e-34 3e8 2e21 256 8 1e28 5e27
         | 3e-33 2e-27 8e-34 1e27 0.0001 0.03125 1048576
    run: BSTART.TSTORE E8M0; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x401: (e750f7ba5d9ae5)*18 e750f7ba5da50e9b (c68782dcdb0e9b)*18 c68782a5132611d9 (727a93132611d9)*18 72}}
  - name: Shared, 3 by 128 of U8
    given:
      a0: 0x40f
      a1: 0x81
      memory: {0x40e: (a5)*388}
      tiles:
        S37: U8 valid=3x128 repeat pad=5
         | 88 50 213 169 28 249 54
         | 155 223 109 37 255 114 187
         | 201 55 219 76 209 54 111
    run: BSTART.TSTORE U8; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40f: (5832d5a91cf936)*18 5832a59bdf6d25ff (72bb9bdf6d25ff)*17 72bb9bdfa5c937db (4cd1366fc937db)*17 4cd1366fc937}}
  - name: local, 19 by 3 of S64
    given:
      a0: 0x4d8
      a1: 32
      memory: {0x4d0: (a5)*616}
      tiles:
        T#1: S64 layout=ZN valid=19x3 repeat
         | 0xe5d0066050342824 0x972f22ce02bddb62 0xb1cc2204d43fbef3
         | 0x657b6709f9f0a43b 0xe8c25b270b0a7c9e 0xa1f5fac18f061686
         | 0xdb6ae8fb5b71925a 0x97b49e8b9e3585e4 0xd0c8943d0e29fc81
         | 0x28d2de0a6b91acae 0x503308821b878261 0xfaa5bf567d37fca1
         | 0x377070249adcbaa9 0x2bcb457920adb972 0xbaa4b13b6166fa8d
    run: BSTART.TSTORE S64; B.DATR ZN2ND, Zero; C.B.DIMI 3, 19, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x4d8: (242834506006d0e5 62dbbd02ce222f97 f3be3fd40422ccb1 a5a5a5a5a5a5a5a5 3ba4f0f909677b65 9e7c0a0b275bc2e8 8616068fc1faf5a1 a5a5a5a5a5a5a5a5 5a92715bfbe86adb e485359e8b9eb497 81fc290e3d94c8d0 a5a5a5a5a5a5a5a5 aeac916b0aded228 6182871b82083350 a1fc377d56bfa5fa a5a5a5a5a5a5a5a5 a9badc9a24707037 72b9ad207945cb2b 8dfa66613bb1a4ba a5a5a5a5a5a5a5a5)*3 242834506006d0e5 62dbbd02ce222f97 f3be3fd40422ccb1 a5a5a5a5a5a5a5a5 3ba4f0f909677b65 9e7c0a0b275bc2e8 8616068fc1faf5a1 a5a5a5a5a5a5a5a5 5a92715bfbe86adb e485359e8b9eb497 81fc290e3d94c8d0 a5a5a5a5a5a5a5a5 aeac916b0aded228 6182871b82083350 a1fc377d56bfa5fa}}
  - name: local, 1 by 64 of U64
    given:
      a0: 0x438
      a1: 0x208
      memory: {0x430: (a5)*528}
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=0010 valid=1x64 repeat | 0xbd13399aeba58aba 0xfa9d7ef506e1b894 0x6ce368285a638320 0x9373934f8a08150b 0x50dfcf96db62c0eb 0x17b1cf60cea956af 0x26727cd276ec87f9
    run: BSTART.TSTORE U64; B.DATR DN2ND, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x438: (ba8aa5eb9a3913bd 94b8e106f57e9dfa 2083635a2868e36c 0b15088a4f937393 ebc062db96cfdf50 af56a9ce60cfb117 f987ec76d27c7226)*9 ba8aa5eb9a3913bd}}
  - name: local, 259 by 1 of U16
    given: {a0: 0x41a, a1: 4, memory: {0x418: (a5)*1038}, tiles: {T#1: U16 layout=ColumnMajor pe_mask=1110 valid=259x1 repeat | 37482 | 2619 | 42909 | 62688 | 10785}}
    run: BSTART.TSTORE U16; B.DATR DN2ND, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x41a: (6a92a5a53b0aa5a5 9da7a5a5e0f4a5a5 212aa5a5)*51 6a92a5a53b0aa5a5 9da7a5a5e0f4}}
  - name: Shared, 1 by 512 of BF16
    given: {a0: 0x43a, a1: 0x402, memory: {0x438: (a5)*1028}, tiles: {S37: BF16 layout=ColumnMajor valid=1x512 repeat | snan 0x88f5 -3.1e10 97280 0x20a1 6.1e21 0x94a4}}
    run: BSTART.TSTORE BF16; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x43a: (817ff588e7d0be47 a120a563a494)*73 817f}}
  - name: Shared, 1021 by 1 of U8
    given: {a0: 0x40f, memory: {0x40e: (a5)*2043}, tiles: {S37: U8 layout=ColumnMajor valid=1021x1 repeat pad=5 | 138 | 81 | 153 | 255 | 171}}
    run: BSTART.TSTORE U8; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40f: (8aa551a599a5ffa5 aba5)*204 8a}}
  - name: local, 1 by 67 of U64
    given:
      a0: 0x478
      a1: 0x220
      memory: {0x470: (a5)*552}
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=1110 valid=1x67 repeat | 0xf56b7e6960d75543 0x332c065adaff0df9 0xf277c7a55503e63e 0xede86feb78344328 0xca02765aab683b5c 0x00a9b95ab0b3288a 0x35df4ed0f27729e5
    run: BSTART.TSTORE U64; B.DATR DN2ND, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x478: (4355d760697e6bf5 f90dffda5a062c33 3ee60355a5c777f2 28433478eb6fe8ed 5c3b68ab5a7602ca 8a28b3b05ab9a900 e52977f2d04edf35)*9 4355d760697e6bf5 f90dffda5a062c33 3ee60355a5c777f2 28433478eb6fe8ed}}
  - name: Shared, 3 by 128 of HiF8
    given:
      a0: 0x407
      a1: 0x81
      memory: {0x406: (a5)*388}
      tiles:
        S37: HiF8 layout=ColumnMajor valid=3x128 repeat pad=4e-6
         | -3.75 -4.5 -5 0xf1 0.00012 0.0004 9e-5
         | -768 -2.75 -48 3.75 0xdd 4e-6 0.5625
         | -4 -1.25 -192 0xd2 5e-5 -9 0xb7
    run: BSTART.TSTORE HiF8; B.DATR ND2DN, Zero; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x407: (97a1a2f17a797d)*18 97a1a5e393c617dd (0519e393c617dd)*17 0519e393a5a08ace (d27fa9b7a08ace)*17 d27fa9b7a08a}}
  - name: CUBE, 1 by 35 of U8
    given: {a0: 0x40b, a1: 36, memory: {0x40a: (a5)*37}, tiles: {T#1: U8 shape=16x40 layout=CUBE_M16 pe_mask=1100 valid=1x35 repeat | 128 93 166 115 181 108 230}}
    run: BSTART.TSTORE U8; B.DATR M162ND, Zero; C.B.DIMI 35, 1; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x40b: (805da673b56ce6)*5}}
  - name: local, 1 by 256 of FP16
    given:
      a0: 0x42e
      a1: 0x202
      memory: {0x42c: (a5)*516}
      tiles:
        T#1: FP16 layout=ColumnMajor pe_mask=0001 valid=1x256 repeat | snan 0.0711 0xa36a 8888 4632 -7.066 0.01238
    run: BSTART.TSTORE FP16; B.DATR DN2ND, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x42e: (017c8d2c6aa35770 866c11c75722)*36 017c8d2c6aa35770}}
  - name: SPART, 67 by 1 of BF16
    given: {a0: 0x422, a1: 4, memory: {0x420: (a5)*270}, tiles: {S37: BF16 layout=ColumnMajor valid=67x1 repeat pad=5e-40 | snan | 0x7179 | 215 | 2.75e23 | 20608}}
    run: BSTART.TSTORE.SPART BF16; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {memory: {0x422: (817fa5a57971a5a5 5743a5a56966a5a5 a146a5a5)*12 817fa5a57971a5a5 5743a5a56966}}
  - name: local, 259 by 1 of S16
    given: {a0: 0x42a, a1: 4, memory: {0x428: (a5)*1038}, tiles: {T#1: S16 layout=ColumnMajor pe_mask=1110 valid=259x1 repeat | 15585 | 31295 | 9985 | -478 | 15078}}
    run: BSTART.TSTORE S16; B.DATR DN2ND, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x42a: (e13ca5a53f7aa5a5 0127a5a522fea5a5 e63aa5a5)*51 e13ca5a53f7aa5a5 0127a5a522fe}}
  - name: local, 3 by 256 of E4M3
    given:
      a0: 0x40d
      a1: 0x101
      memory: {0x40c: (a5)*772}
      tiles:
        T#1: E4M3 layout=ColumnMajor pe_mask=1110 valid=3x256 repeat
         | -0 -3 0.025 0xa6 13 11 -7
         | 0x1b -0.025 -0.014 -160 0x1f -2.5 0x11
         | -0.125 0.1875 -288 -40 -2 0.625 64
    run: BSTART.TSTORE E4M3; B.DATR DN2ND, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40d: (80c40da65553ce)*36 80c40da6a51b8d87 (f21fc2111b8d87)*36 f2a5a024f9e2c032 (68a024f9e2c032)*35 68a024f9e2}}
  - name: Shared, 3 by 128 of E3M2
    given:
      a0: 0x405
      a1: 0x81
      memory: {0x404: (a5)*388}
      tiles:
        S37: E3M2 valid=3x128 repeat pad=0.3125
         | 4 0.5 -0.4375 -5 -0.125 -2 3.5
         | 0.0625 0.4375 12 -7 -6 0.5 5
         | 0.125 6 14 -0 -1 28 0.0625
    run: BSTART.TSTORE E3M2; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x405: (14082735223013)*18 1408a501071a3736 (081501071a3736)*17 08150107a502161b (202c1f0102161b)*17 202c1f010216}}
  - name: Shared, 67 by 1 of FP32
    given: {a0: 0x414, a1: 8, memory: {0x410: (a5)*540}, tiles: {S37: FP32 valid=67x1 repeat pad=7e-45 | snan | 0x89d519c7 | 0xa633296b | 0x4e9e18e0 | 0x06a3d68e}}
    run: BSTART.TSTORE FP32; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x414: (0100807fa5a5a5a5 c719d589a5a5a5a5 6b2933a6a5a5a5a5 e0189e4ea5a5a5a5 8ed6a306a5a5a5a5)*13 0100807fa5a5a5a5 c719d589}}
  - name: SPART, 1 by 256 of BF16
    given: {a0: 0x402, a1: 0x202, memory: {0x400: (a5)*516}, tiles: {S37: BF16 layout=ColumnMajor valid=1x256 repeat | snan 1.23e14 8.2e-6 16896 -5.1e20 0x10f2 0x0220}}
    run: BSTART.TSTORE.SPART BF16; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {memory: {0x402: (817fe0560a378446 dde1f2102002)*18 817fe056}}
  - name: SPART, 67 by 1 of FP64
    given:
      a0: 0x498
      a1: 16
      memory: {0x490: (a5)*1080}
      tiles:
        S37: FP64 valid=67x1 repeat pad=0x0000000000000005 | snan | 0x3a01b0b4bfbf9300 | 0xf48261b0fc54d863 | 0xb917f2e5ca5569e9 | 0x45d4ac4c8f5998fd
    run: BSTART.TSTORE.SPART FP64; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
    expect: {memory: {0x698: (63d854fcb06182f4 a5a5a5a5a5a5a5a5 e96955cae5f217b9 a5a5a5a5a5a5a5a5 fd98598f4cacd445 a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 0093bfbfb4b0013a a5a5a5a5a5a5a5a5)*6 63d854fcb06182f4 a5a5a5a5a5a5a5a5 e96955cae5f217b9}}
  - name: local, 67 by 1 of S32
    given:
      a0: 0x414
      a1: 8
      memory: {0x410: (a5)*540}
      tiles:
        T#1: S32 layout=ColumnMajor valid=67x1 repeat | 0x9bdcdfc8 | 0xf20197fb | 0x6a7a4b28 | 0xe186928a | 0x9870977d
    run: BSTART.TSTORE S32; B.DATR DN2ND, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x414: (c8dfdc9ba5a5a5a5 fb9701f2a5a5a5a5 284b7a6aa5a5a5a5 8a9286e1a5a5a5a5 7d977098a5a5a5a5)*13 c8dfdc9ba5a5a5a5 fb9701f2}}
  - name: Shared, 67 by 1 of FP16
    given: {a0: 0x422, a1: 4, memory: {0x420: (a5)*270}, tiles: {S37: FP16 layout=ColumnMajor valid=67x1 repeat pad=3e-7 | snan | 0.2551 | 2.986 | 0x0bb9 | 0xff49}}
    run: BSTART.TSTORE FP16; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x422: (017ca5a51534a5a5 f941a5a5b90ba5a5 49ffa5a5)*13 017ca5a51534}}
  - name: SPART, 1 by 35 of S16
    given: {a0: 0x40e, a1: 72, memory: {0x40c: (a5)*74}, tiles: {S37: S16 valid=1x35 repeat pad=5 | 364 -10092 -18528 -2443 16214 16581 10738}}
    run: BSTART.TSTORE.SPART S16; C.B.DIMI 35, 1, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40e: (6c0194d8a0b775f6 563fc540f229)*5}}
  - name: SPART, 67 by 1 of E4M3
    given: {a0: 0x407, memory: {0x406: (a5)*135}, tiles: {S37: E4M3 layout=ColumnMajor valid=67x1 repeat pad=0x05 | 224 | 0.21875 | -8 | 0.75 | -0.018}}
    run: BSTART.TSTORE.SPART E4M3; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {memory: {0x407: (76a526a5d0a534a5 89a5)*12 76a526a5d0a534}}
  - name: SPART, 259 by 1 of E8M0
    given: {a0: 0x40f, memory: {0x40e: (a5)*519}, tiles: {S37: E8M0 valid=259x1 repeat pad=2e-37 | 2e13 | 3e11 | 5e-13 | 0.125 | 1048576}}
    run: BSTART.TSTORE.SPART E8M0; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40f: (aba5a5a556a57ca5 93a5)*51 aba5a5a556a57c}}
  - name: SPART, 1 by 512 of S8
    given: {a0: 0x41b, a1: 0x201, memory: {0x41a: (a5)*514}, tiles: {S37: S8 valid=1x512 repeat | 100 -31 -127 73 61 -26 -24}}
    run: BSTART.TSTORE.SPART S8; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41b: (64e181493de6e8)*73 64}}
  - name: Shared, 13 by 67 of E1M2X2
    given:
      a0: 0x40d
      a1: 35
      memory: {0x40c: (a5)*456}
      tiles:
        S37: E1M2X2 layout=ZN valid=13x67 repeat pad=1.25
         | 1.5 1.75 -1.5 -0 0.5 -0.75 -0.25
         | -0.5 1.25 1 1.75 0.25 -1.25 -0
         | -0.75 1.5 -1.5 -0.25 0.5 1 -0.5
         | -1.25 1.25 -1.75 -0.75 -0 1.5 0.5
         | -1.5 1 -1 0.75 1.75 -0.25 -1.75
    run: BSTART.TSTORE E1M2X2; B.DATR ND2ZN, Zero; C.B.DIMI 67, 13, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40d: ((768eb269e7289b)*4 768eb269e7a8a55a (74d1a845178d5a)*4 74d1a845a7a56b9e (42bae629a46b9e)*4 42bae6a9a55dbf68 (d2f58b265dbf68)*4 d2f5aba54e3c97ef (c473f94e3c97ef)*4 c4a3a5)*2 (768eb269e7289b)*4 768eb269e7a8a55a (74d1a845178d5a)*4 74d1a845a7a56b9e (42bae629a46b9e)*4 42bae6a9}}
  - name: SPART, 61 by 1 of S32
    given: {a0: 0x47c, a1: 8, memory: {0x478: (a5)*492}, tiles: {S37: S32 valid=61x1 repeat pad=5 | 0x6e500779 | 0x29061d00 | 0x2bb29dcf | 0xe4b39ea4 | 0x62ea5e5f}}
    run: BSTART.TSTORE.SPART S32; C.B.DIMI 1, 61, 1; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
    expect: {memory: {0x57c: (cf9db22ba5a5a5a5 a49eb3e4a5a5a5a5 5f5eea62a5a5a5a5 7907506ea5a5a5a5 001d0629a5a5a5a5)*3 cf9db22b}}
  - name: SPART, 1 by 67 of S32
    given:
      a0: 0x42c
      a1: 0x110
      memory: {0x428: (a5)*276}
      tiles:
        S37: S32 valid=1x67 repeat pad=5 | 0xb87bcb80 0xe2926e5b 0x0f337199 0x1b05b566 0xa6e42623 0xc7232269 0x9e132bfe
    run: BSTART.TSTORE.SPART S32; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x42c: (80cb7bb85b6e92e2 9971330f66b5051b 2326e4a6692223c7 fe2b139e)*9 80cb7bb85b6e92e2 9971330f66b5051b}}
  - name: Shared, 1 by 35 of FP32
    given:
      a0: 0x41c
      a1: 0x90
      memory: {0x418: (a5)*148}
      tiles:
        S37: FP32 layout=ColumnMajor valid=1x35 repeat pad=7e-45 | snan 0x27e098b0 0xcee780a3 0xbb4588a0 0xa4355b04 0xfddfffd9 0xe758fefa
    run: BSTART.TSTORE FP32; B.DATR ND2DN, Zero; C.B.DIMI 35, 1, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41c: (0100807fb098e027 a380e7cea08845bb 045b35a4d9ffdffd fafe58e7)*5}}
  - name: Shared, 259 by 1 of FP16
    given: {a0: 0x426, a1: 4, memory: {0x424: (a5)*1038}, tiles: {S37: FP16 valid=259x1 repeat pad=3e-7 | snan | -0.619 | 0.8667 | -14952 | 0.01639}}
    run: BSTART.TSTORE FP16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x426: (017ca5a5f4b8a5a5 ef3aa5a54df3a5a5 3224a5a5)*51 017ca5a5f4b8a5a5 ef3aa5a54df3}}
  - name: Shared, 67 by 1 of TF32
    given:
      a0: 0x41c
      a1: 8
      memory: {0x418: (a5)*540}
      tiles:
        S37: TF32 layout=ColumnMajor valid=67x1 repeat pad=0x00000005 | snan | 0xbcc18000 | -461056 | 0x27d7c000 | -0.9775
    run: BSTART.TSTORE TF32; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41c: (0020807fa5a5a5a5 0080c1bca5a5a5a5 0020e1c8a5a5a5a5 00c0d727a5a5a5a5 00407abfa5a5a5a5)*13 0020807fa5a5a5a5 0080c1bc}}
  - name: SPART, 1 by 67 of HF32
    given:
      a0: 0x464
      a1: 0x110
      memory: {0x460: (a5)*276}
      tiles:
        S37: HF32 layout=ColumnMajor valid=1x67 repeat pad=0x00000005 | snan 0x78d9c000 4.79e22 0x7a04e000 0xa8dfe000 505.75 0xed8c5000
    run: BSTART.TSTORE.SPART HF32; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x464: (0010807f00c0d978 0050226500e0047a 00e0dfa800e0fc43 00508ced)*9 0010807f00c0d978 0050226500e0047a}}
  - name: SPART, 1 by 256 of S16
    given: {a0: 0x41e, a1: 0x202, memory: {0x41c: (a5)*516}, tiles: {S37: S16 valid=1x256 repeat | 30879 29190 11338 31729 -23102 12766 1875}}
    run: BSTART.TSTORE.SPART S16; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41e: (9f7806724a2cf17b c2a5de315307)*36 9f7806724a2cf17b}}
- rule: A row may start anywhere, and cross the end of a line, a page or any power of two
  given: {a0: 0x438, a1: 7}
  cases:
  - name: local, U4X2, a row across 0x440
    given: {memory: {0x437: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {T#1: U4X2 | 7 6 12 11 2 | 14 3 1 4 13 | 9 15 11 6 5}}
    expect: {memory: {0x438: 67bca2a50000a53e 41ada50000a5f96b}}
  - name: local, U4X2, a row across 0x800
    given: {a0: 0x7f8, memory: {0x7f7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {T#1: U4X2 | 4 6 14 9 5 | 2 15 8 11 7 | 13 4 9 14 12}}
    expect: {memory: {0x7f8: 649ea5a50000a5f2 b8a7a50000a54de9 ac}}
  - name: local, U4X2, a row across 0x1000
    given: {a0: 0xff8, memory_size: 8192, memory: {0xff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {T#1: U4X2 | 9 12 1 15 8 | 6 2 10 14 9 | 13 1 5 4 11}}
    expect: {memory: {0xff8: c9f1a8a50000a526 eaa9a50000a51d45 ab}}
  - name: local, U4X2, a row across 0x8000
    given: {a0: 0x7ff8, memory_size: 65536, memory: {0x7ff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {T#1: U4X2 | 10 4 13 15 8 | 9 5 11 12 7 | 10 2 4 1 8}}
    expect: {memory: {0x7ff8: 4afda8a50000a559 cba7a50000a52a14 a8}}
  - name: local, U4X2, a row across 0x10000
    given: {a0: 0xfff8, memory_size: 131072, memory: {0xfff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {T#1: U4X2 | 15 8 9 6 1 | 2 10 4 13 11 | 5 7 3 15 8}}
    expect: {memory: {0xfff8: 8f69a1a50000a5a2 d4aba50000a575f3 a8}}
  - name: local, U4X2, a row that ends a page
    given: {a0: 0xffd, a1: 65, memory_size: 8192, memory: {0xffc: a5a5a5a5a5, 0x103d: a5a5a5a5a5}, tiles: {T#1: U4X2 | 7 1 10 12 5 | 2 15 11 6 3}}
    run: BSTART.TSTORE U4X2; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xffd: 17ca, 0x103e: f26ba3}}
  - name: local, U4X2, rows of three lines
    given: {a0: 0x417, a1: 0x8a, memory: {0x416: (a5)*277}, tiles: {T#1: U4X2 valid=2x273 repeat | 9 8 2 15 13 14 7 | 6 4 3 8 1 9 10}}
    run: BSTART.TSTORE U4X2; B.DIM zero, 0x111, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x417: (89f2ed9728df7e)*19 89f2eda7a5468391 (6a3418a9468391)*19 aa}}
  - name: Shared, U4X2, a row across 0x440
    given: {memory: {0x437: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {S37: U4X2 pad=5 | 4 9 11 13 6 | 1 12 8 7 10 | 9 11 15 4 13}}
    run: &run1 BSTART.TSTORE U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x438: 94dba6a50000a5c1 78aaa50000a5b94f ad}}
  - name: Shared, U4X2, a row across 0x800
    given: {a0: 0x7f8, memory: {0x7f7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {S37: U4X2 pad=5 | 9 10 6 14 15 | 4 2 3 11 13 | 8 1 9 6 12}}
    run: *run1
    expect: {memory: {0x7f8: a9e6afa50000a524 b3ada50000a51869 ac}}
  - name: Shared, U4X2, a row across 0x1000
    given: {a0: 0xff8, memory_size: 8192, memory: {0xff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {S37: U4X2 pad=5 | 9 1 11 7 14 | 2 13 12 5 8 | 3 11 9 4 14}}
    run: *run1
    expect: {memory: {0xff8: 197baea50000a5d2 5ca8a50000a5b349 ae}}
  - name: Shared, U4X2, a row across 0x8000
    given:
      a0: 0x7ff8
      memory_size: 65536
      memory: {0x7ff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        S37: U4X2 pad=5 | 7 10 3 14 5 | 13 15 6 12 11 | 9 3 4 1 14
    run: *run1
    expect: {memory: {0x7ff8: a7e3a5a50000a5fd c6aba50000a53914 ae}}
  - name: Shared, U4X2, a row across 0x10000
    given:
      a0: 0xfff8
      memory_size: 131072
      memory: {0xfff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        S37: U4X2 pad=5 | 6 13 3 7 2 | 11 10 8 15 6 | 1 12 7 13 9
    run: *run1
    expect: {memory: {0xfff8: d673a2a50000a5ab f8a6a50000a5c1d7 a9}}
  - name: Shared, U4X2, a row that ends a page
    given: {a0: 0xffd, a1: 65, memory_size: 8192, memory: {0xffc: a5a5a5a5a5, 0x103d: a5a5a5a5a5}, tiles: {S37: U4X2 pad=5 | 6 7 9 2 12 | 3 8 14 4 6}}
    run: BSTART.TSTORE U4X2; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0xffd: 7629ac, 0x103e: 834ea6}}
  - name: Shared, U4X2, rows of three lines
    given: {a0: 0x41d, a1: 0x8a, memory: {0x41c: (a5)*277}, tiles: {S37: U4X2 valid=2x273 repeat pad=5 | 15 4 3 5 7 14 10 | 6 1 15 13 8 11 3}}
    run: BSTART.TSTORE U4X2; B.DIM zero, 0x111, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41d: (4f53e7fa3475ae)*19 4f53e7aaa516dfb8 (63f18d3b16dfb8)*19 a3}}
  - name: CUBE, U4X2, a row across 0x440
    given: {memory: {0x437: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {T#1: U4X2 shape=32x8 layout=CUBE_N8 | 5 14 9 1 15 | 4 12 7 2 5 | 14 6 1 13 3}}
    run: &run2 BSTART.TSTORE U4X2; B.DATR N82ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x438: e519afa50000a5c4 27a5a50000a56ed1 a3}}
  - name: CUBE, U4X2, a row across 0x800
    given: {a0: 0x7f8, memory: {0x7f7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {T#1: U4X2 shape=32x8 layout=CUBE_M32 | 6 10 2 11 1 | 15 5 8 12 3 | 10 6 7 4 9}}
    run: &run3 BSTART.TSTORE U4X2; B.DATR M322ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x7f8: a6b2a1a50000a55f c8a3a50000a56a47 a9}}
  - name: CUBE, U4X2, a row across 0x1000
    given:
      a0: 0xff8
      memory_size: 8192
      memory: {0xff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1: U4X2 shape=16x16 layout=CUBE_M16 | 9 14 13 3 7 | 6 12 2 8 9 | 14 1 11 15 6
    run: BSTART.TSTORE U4X2; B.DATR M162ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xff8: e93da7a50000a5c6 82a9a50000a51efb a6}}
  - name: CUBE, U4X2, a row across 0x8000
    given:
      a0: 0x7ff8
      memory_size: 65536
      memory: {0x7ff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1: U4X2 shape=32x8 layout=CUBE_M32 | 11 1 14 8 6 | 12 2 3 13 4 | 7 11 10 8 1
    run: *run3
    expect: {memory: {0x7ff8: 1b8ea6a50000a52c d3a4a50000a5b78a a1}}
  - name: CUBE, U4X2, a row across 0x10000
    given:
      a0: 0xfff8
      memory_size: 131072
      memory: {0xfff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1: U4X2 shape=32x8 layout=CUBE_N8 | 1 12 9 14 13 | 3 11 4 6 1 | 5 9 2 8 7
    run: *run2
    expect: {memory: {0xfff8: c1e9ada50000a5b3 64a1a50000a59582 a7}}
  - name: CUBE, U4X2, a row that ends a page
    given: {a0: 0xffd, a1: 65, memory_size: 8192, memory: {0xffc: a5a5a5a5a5, 0x103d: a5a5a5a5a5}, tiles: {T#1: U4X2 shape=32x8 layout=CUBE_M32 | 9 1 5 3 10 | 15 8 7 4 6}}
    run: BSTART.TSTORE U4X2; B.DATR M322ND, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xffd: 1935aa, 0x103e: 8f47a6}}
  - name: CUBE, U4X2, rows of three lines
    given: {a0: 0x417, a1: 0x8a, memory: {0x416: (a5)*277}, tiles: {T#1: U4X2 shape=16x288 layout=CUBE_M16 valid=2x273 repeat | 7 11 8 14 6 1 12 | 4 3 2 9 8 7 11}}
    run: BSTART.TSTORE U4X2; B.DATR M162ND, Zero; B.DIM zero, 0x111, ->LB0; C.B.DIMI 2, ->LB1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x417: (b7e8167c8b6ec1)*19 b7e816aca5349278 (4b2389b7349278)*19 ab}}
  - name: local, U8, a row across 0x440
    given:
      memory: {0x437: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: U8
         | 134 198 139 227 183
         | 99 2 180 119 110
         | 216 165 149 183 235
    run: &run4 BSTART.TSTORE U8; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x438: 86c68be3b7a5a563 02b4776ea5a5d8a5 95b7eb}}
  - name: local, U8, a row across 0x800
    given: {a0: 0x7f8, memory: {0x7f7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}, tiles: {T#1: U8 | 22 206 205 20 225 | 82 185 23 162 242 | 191 226 96 104 173}}
    run: *run4
    expect: {memory: {0x7f8: 16cecd14e1a5a552 b917a2f2a5a5bfe2 6068ad}}
  - name: local, U8, a row across 0x1000
    given:
      a0: 0xff8
      memory_size: 8192
      memory: {0xff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: U8
         | 98 29 166 176 242
         | 27 131 247 155 143
         | 230 34 144 101 117
    run: *run4
    expect: {memory: {0xff8: 621da6b0f2a5a51b 83f79b8fa5a5e622 906575}}
  - name: local, U8, a row across 0x8000
    given:
      a0: 0x7ff8
      memory_size: 65536
      memory: {0x7ff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: U8 | 227 52 45 125 139 | 225 140 183 23 19 | 246 36 202 131 232
    run: *run4
    expect: {memory: {0x7ff8: e3342d7d8ba5a5e1 8cb71713a5a5f624 ca83e8}}
  - name: local, U8, a row across 0x10000
    given:
      a0: 0xfff8
      memory_size: 131072
      memory: {0xfff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: U8
         | 107 53 248 246 253
         | 221 101 104 209 95
         | 152 141 71 94 156
    run: *run4
    expect: {memory: {0xfff8: 6b35f8f6fda5a5dd 6568d15fa5a5988d 475e9c}}
  - name: local, U8, a row that ends a page
    given: {a0: 0xffb, a1: 65, memory_size: 8192, memory: {0xffa: a5a5a5a5a5a5a5, 0x103b: a5a5a5a5a5a5a5}, tiles: {T#1: U8 | 158 42 55 57 89 | 104 198 85 84 181}}
    run: BSTART.TSTORE U8; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xffb: 9e2a373959, 0x103c: 68c65554b5}}
  - name: local, U8, rows of three lines
    given: {a0: 0x40d, a1: 0x8a, memory: {0x40c: (a5)*277}, tiles: {T#1: U8 valid=2x137 repeat | 39 102 79 59 237 197 139 | 230 113 129 20 28 170 31}}
    run: BSTART.TSTORE U8; C.B.DIMI 137, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40d: (27664f3bedc58b)*19 27664f3ba5e67181 (141caa1fe67181)*19 14}}
  - name: Shared, U8, a row across 0x440
    given:
      memory: {0x437: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37: U8 pad=5
         | 82 156 137 176 154
         | 193 235 57 201 210
         | 169 248 208 44 18
    run: &run5 BSTART.TSTORE U8; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x438: 529c89b09aa5a5c1 eb39c9d2a5a5a9f8 d02c12}}
  - name: Shared, U8, a row across 0x800
    given: {a0: 0x7f8, memory: {0x7f7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}, tiles: {S37: U8 pad=5 | 51 141 194 59 199 | 163 97 236 151 244 | 75 120 152 63 135}}
    run: *run5
    expect: {memory: {0x7f8: 338dc23bc7a5a5a3 61ec97f4a5a54b78 983f87}}
  - name: Shared, U8, a row across 0x1000
    given:
      a0: 0xff8
      memory_size: 8192
      memory: {0xff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37: U8 pad=5
         | 205 12 227 143 40
         | 251 149 186 25 198
         | 13 140 250 141 182
    run: *run5
    expect: {memory: {0xff8: cd0ce38f28a5a5fb 95ba19c6a5a50d8c fa8db6}}
  - name: Shared, U8, a row across 0x8000
    given:
      a0: 0x7ff8
      memory_size: 65536
      memory: {0x7ff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37: U8 pad=5 | 22 126 105 115 3 | 213 33 58 165 229 | 106 76 89 189 118
    run: *run5
    expect: {memory: {0x7ff8: 167e697303a5a5d5 213aa5e5a5a56a4c 59bd76}}
  - name: Shared, U8, a row across 0x10000
    given:
      a0: 0xfff8
      memory_size: 131072
      memory: {0xfff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37: U8 pad=5 | 73 4 236 182 51 | 156 220 109 246 30 | 46 58 38 111 90
    run: *run5
    expect: {memory: {0xfff8: 4904ecb633a5a59c dc6df61ea5a52e3a 266f5a}}
  - name: Shared, U8, a row that ends a page
    given: {a0: 0xffb, a1: 65, memory_size: 8192, memory: {0xffa: a5a5a5a5a5a5a5, 0x103b: a5a5a5a5a5a5a5}, tiles: {S37: U8 pad=5 | 179 126 144 181 6 | 213 66 147 116 254}}
    run: BSTART.TSTORE U8; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0xffb: b37e90b506, 0x103c: d5429374fe}}
  - name: Shared, U8, rows of three lines
    given: {a0: 0x415, a1: 0x8a, memory: {0x414: (a5)*277}, tiles: {S37: U8 valid=2x137 repeat pad=5 | 246 203 198 7 236 4 252 | 85 67 146 105 185 64 242}}
    run: BSTART.TSTORE U8; C.B.DIMI 137, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x415: (f6cbc607ec04fc)*19 f6cbc607a5554392 (69b940f2554392)*19 69}}
  - name: CUBE, U8, a row across 0x440
    given:
      memory: {0x437: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: U8 shape=16x8 layout=CUBE_N8
         | 163 121 100 58 211
         | 249 154 194 166 40
         | 111 238 161 12 59
    run: &run6 BSTART.TSTORE U8; B.DATR N82ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x438: a379643ad3a5a5f9 9ac2a628a5a56fee a10c3b}}
  - name: CUBE, U8, a row across 0x800
    given:
      a0: 0x7f8
      memory: {0x7f7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: U8 shape=16x8 layout=CUBE_N8 | 229 112 46 67 47 | 108 126 142 148 32 | 228 44 146 71 229
    run: *run6
    expect: {memory: {0x7f8: e5702e432fa5a56c 7e8e9420a5a5e42c 9247e5}}
  - name: CUBE, U8, a row across 0x1000
    given:
      a0: 0xff8
      memory_size: 8192
      memory: {0xff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: U8 shape=16x8 layout=CUBE_M16 | 208 48 254 151 207 | 225 215 52 24 127 | 82 175 84 199 74
    run: BSTART.TSTORE U8; B.DATR M162ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xff8: d030fe97cfa5a5e1 d734187fa5a552af 54c74a}}
  - name: CUBE, U8, a row across 0x8000
    given:
      a0: 0x7ff8
      memory_size: 65536
      memory: {0x7ff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: U8 shape=32x8 layout=CUBE_M32 | 217 95 132 136 173 | 70 201 76 93 72 | 126 11 143 225 100
    run: &run7 BSTART.TSTORE U8; B.DATR M322ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x7ff8: d95f8488ada5a546 c94c5d48a5a57e0b 8fe164}}
  - name: CUBE, U8, a row across 0x10000
    given:
      a0: 0xfff8
      memory_size: 131072
      memory: {0xfff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: U8 shape=32x8 layout=CUBE_M32 | 196 236 211 125 55 | 218 190 134 163 66 | 97 222 69 51 91
    run: *run7
    expect: {memory: {0xfff8: c4ecd37d37a5a5da be86a342a5a561de 45335b}}
  - name: CUBE, U8, a row that ends a page
    given:
      a0: 0xffb
      a1: 65
      memory_size: 8192
      memory: {0xffa: a5a5a5a5a5a5a5, 0x103b: a5a5a5a5a5a5a5}
      tiles:
        T#1: U8 shape=16x8 layout=CUBE_N8 | 83 232 64 138 10 | 212 91 209 238 101
    run: BSTART.TSTORE U8; B.DATR N82ND, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xffb: 53e8408a0a, 0x103c: d45bd1ee65}}
  - name: CUBE, U8, rows of three lines
    given:
      a0: 0x40b
      a1: 0x8a
      memory: {0x40a: (a5)*277}
      tiles:
        T#1: U8 shape=16x144 layout=CUBE_M16 valid=2x137 repeat | 141 86 163 188 127 195 229 | 65 186 177 202 146 209 104
    run: BSTART.TSTORE U8; B.DATR M162ND, Zero; C.B.DIMI 137, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40b: (8d56a3bc7fc3e5)*19 8d56a3bca541bab1 (ca92d16841bab1)*19 ca}}
  - name: local, FP16, a row across 0x440
    given:
      a0: 0x430
      a1: 14
      memory: {0x42e: (a5)*42}
      tiles:
        T#1: FP16
         | snan 2.61e-5 0xd261 -11.76 0x08dc
         | 0x85b9 -56.75 -10224 0.2018 0x9be8
         | 0x0f3e -5304 89.375 -2.52 -0.1152
    run: &run8 BSTART.TSTORE FP16; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x430: 017cb60161d2e1c9 dc08a5a5a5a5b985 18d3fef07532e89b a5a5a5a53e0f2eed 96550ac15faf}}
  - name: local, FP16, a row across 0x800
    given:
      a0: 0x7f0
      a1: 14
      memory: {0x7ee: (a5)*42}
      tiles:
        T#1: FP16
         | snan 0x980f 6860 64.9375 -1259
         | 0x1ecb 0x9531 0x8738 3.52e-5 -2880
         | -18352 123.875 7528 20.39 -0.2148
    run: *run8
    expect: {memory: {0x7f0: 017c0f98b36e0f54 ebe4a5a5a5a5cb1e 319538874f02a0e9 a5a5a5a57bf4be57 5a6f194de0b2}}
  - name: local, FP16, a row across 0x1000
    given:
      a0: 0xff0
      a1: 14
      memory_size: 8192
      memory: {0xfee: (a5)*42}
      tiles:
        T#1: FP16
         | snan -2.816 3118 0x882a 0x877a
         | 0x09b4 -0.8774 -28.86 -18640 425.5
         | 0.4412 0x156e 0x09a3 0xa522 -54624
    run: *run8
    expect: {memory: {0xff0: 017ca2c1176a2a88 7a87a5a5a5a5b409 05bb37cf8df4a65e a5a5a5a50f376e15 a30922a5abfa}}
  - name: local, FP16, a row across 0x8000
    given:
      a0: 0x7ff0
      a1: 14
      memory_size: 65536
      memory: {0x7fee: (a5)*42}
      tiles:
        T#1: FP16
         | snan 1567 0xd565 0xa2b0 -13088
         | 0x17dc -30.2 0x9748 0x3b90 0xd36a
         | 24.17 0xada9 -15560 12416 67.5
    run: *run8
    expect: {memory: {0x7ff0: 017c1f6665d5b0a2 64f2a5a5a5a5dc17 8dcf4897903b6ad3 a5a5a5a50b4ea9ad 99f310723854}}
  - name: local, FP16, a row across 0x10000
    given:
      a0: 0xfff0
      a1: 14
      memory_size: 131072
      memory: {0xffee: (a5)*42}
      tiles:
        T#1: FP16
         | snan -0.9287 8.16e-5 0.2064 -0.099
         | -2978 0x9a9b 684 -3.84 0xcc02
         | 0x8c3e 0x903d -726.5 -2230 0xd6a6
    run: *run8
    expect: {memory: {0xfff0: 017c6ebb59059b32 56aea5a5a5a5d1e9 9b9a5861aec302cc a5a5a5a53e8c3d90 ade15be8a6d6}}
  - name: local, FP16, a row that ends a page
    given:
      a0: 0xff6
      a1: 66
      memory_size: 8192
      memory: {0xff4: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5, 0x1036: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1: FP16
         | snan 0x1f5b -1627 0x9bbd -3.996
         | -134.5 4868 0.7104 -32528 -17.5
    run: BSTART.TSTORE FP16; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xff6: 017c5b1f5be6bd9b fec3, 0x1038: 34d8c16caf39f1f7 60cc}}
  - name: local, FP16, rows of three lines
    given:
      a0: 0x412
      a1: 0x8c
      memory: {0x410: (a5)*282}
      tiles:
        T#1: FP16 valid=2x69 repeat
         | snan 0xd433 0x94ad 7.59 1513 0xa30a -19.89
         | 0x7d2a 0xd561 -2.355 1.065 0x96f8 0xc86e -3.201
    run: BSTART.TSTORE FP16; C.B.DIMI 69, 2, 128; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x412: (017c33d4ad949747 e9650aa3f9cc)*9 017c33d4ad949747 e9650aa3a5a52a7d (61d5b6c0433cf896 6ec867c22a7d)*9 61d5b6c0433cf896 6ec8}}
  - name: Shared, FP16, a row across 0x440
    given:
      a0: 0x430
      a1: 14
      memory: {0x42e: (a5)*42}
      tiles:
        S37: FP16 pad=3e-7
         | snan 0x7c97 7052 0x13ba -38816
         | -0.628 0x8373 0xd5b3 21584 -0.0035
         | 1439 0xd8dd 968.5 -3568 20.17
    run: &run9 BSTART.TSTORE FP16; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x430: 017c977ce36eba13 bdf8a5a5a5a506b9 7383b3d545752b9b a5a5a5a59f65ddd8 9163f8ea0b4d}}
  - name: Shared, FP16, a row across 0x800
    given:
      a0: 0x7f0
      a1: 14
      memory: {0x7ee: (a5)*42}
      tiles:
        S37: FP16 pad=3e-7
         | snan 0xff09 0.1742 0x12f1 0x83f3
         | -374 50976 -9.0625 0.01628 -756.5
         | 0x13a7 0.02321 29792 0xd821 172.75
    run: *run9
    expect: {memory: {0x7f0: 017c09ff9331f112 f383a5a5a5a5d8dd 397a88c82b24e9e1 a5a5a5a5a713f125 467721d86659}}
  - name: Shared, FP16, a row across 0x1000
    given:
      a0: 0xff0
      a1: 14
      memory_size: 8192
      memory: {0xfee: (a5)*42}
      tiles:
        S37: FP16 pad=3e-7
         | snan 5848 -0.1354 -2.77 0x0bd7
         | -3540 3.105 -20608 -1364 10.664
         | 0x51f5 -6.895 -41344 -6576 2.8e-6
    run: *run9
    expect: {memory: {0xff0: 017cb66d55b08ac1 d70ba5a5a5a5eaea 364208f554e55549 a5a5a5a5f551e5c6 0cf96cee2f00}}
  - name: Shared, FP16, a row across 0x8000
    given:
      a0: 0x7ff0
      a1: 14
      memory_size: 65536
      memory: {0x7fee: (a5)*42}
      tiles:
        S37: FP16 pad=3e-7
         | snan 24.77 1.447 0.02936 0xda6b
         | 0xd3b2 0x94de 0x9de7 -1094 0x13fb
         | 0x9ceb -0.085 0.788 0x0860 692.5
    run: *run9
    expect: {memory: {0x7ff0: 017c314eca3d8427 6bdaa5a5a5a5b2d3 de94e79d46e4fb13 a5a5a5a5eb9c71ad 4e3a60086961}}
  - name: Shared, FP16, a row across 0x10000
    given:
      a0: 0xfff0
      a1: 14
      memory_size: 131072
      memory: {0xffee: (a5)*42}
      tiles:
        S37: FP16 pad=3e-7
         | snan 0xdab9 146.75 -3.73 0x4c3e
         | 5.04 0x1960 0xafe0 8.76e-5 55616
         | 0.778 0xfd5a 4.84375 -2.117 9624
    run: *run9
    expect: {memory: {0xfff0: 017cb9da965876c3 3e4ca5a5a5a50a45 6019e0afbe05ca7a a5a5a5a5393a5afd d8443cc0b370}}
  - name: Shared, FP16, a row that ends a page
    given:
      a0: 0xff6
      a1: 66
      memory_size: 8192
      memory: {0xff4: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5, 0x1036: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        S37: FP16 pad=3e-7
         | snan -565.5 0x5127 0x0712 0.4915
         | 0x13db 780.5 0x96ec 0x9eb1 0x152c
    run: BSTART.TSTORE FP16; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0xff6: 017c6be027511207 dd37, 0x1038: db131962ec96b19e 2c15}}
  - name: Shared, FP16, rows of three lines
    given:
      a0: 0x42e
      a1: 0x8c
      memory: {0x42c: (a5)*282}
      tiles:
        S37: FP16 valid=2x69 repeat pad=3e-7
         | snan -423 -23.33 38144 22.61 -15256 272.75
         | 5192 0xcf32 0x92d5 -64096 -9.2e-5 0x922d 0x0bba
    run: BSTART.TSTORE FP16; C.B.DIMI 69, 2, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x42e: (017c9cded5cda878 a74d73f3435c)*9 017c9cded5cda878 a74d73f3a5a5126d (32cfd592d3fb0886 2d92ba0b126d)*9 32cfd592d3fb0886 2d92}}
  - name: CUBE, FP16, a row across 0x440
    given:
      a0: 0x430
      a1: 14
      memory: {0x42e: (a5)*42}
      tiles:
        T#1: FP16 shape=32x6 layout=CUBE_M32
         | snan 50112 0x9d9b 0.22 13.85
         | -17728 0x091c 12.25 0x0c31 -6148
         | 156 386.5 0x99bd 174.875 -7.008
    run: &run10 BSTART.TSTORE FP16; B.DATR M322ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x430: 017c1e7a9b9d0a33 ed4aa5a5a5a554f4 1c09204a310c01ee a5a5a5a5e0580a5e bd99775902c7}}
  - name: CUBE, FP16, a row across 0x800
    given:
      a0: 0x7f0
      a1: 14
      memory: {0x7ee: (a5)*42}
      tiles:
        T#1: FP16 shape=32x6 layout=CUBE_M32
         | snan 0x99df 0x14b4 12.62 76.8125
         | -0.7256 -1.342 0xd3c1 -24192 0.2664
         | 0x445c 834 -519.5 -0.0397 5828
    run: *run10
    expect: {memory: {0x7f0: 017cdf99b4144f4a cd54a5a5a5a5ceb9 5ebdc1d3e8f54334 a5a5a5a55c448462 0fe015a9b16d}}
  - name: CUBE, FP16, a row across 0x1000
    given:
      a0: 0xff0
      a1: 14
      memory_size: 8192
      memory: {0xfee: (a5)*42}
      tiles:
        T#1: FP16 shape=32x6 layout=CUBE_M32
         | snan 0xccb2 -4.426 1173 0xa7db
         | -0.938 0x86d0 29.1875 0x07ce 0x0905
         | 716.5 1.061 0x9c02 54.8125 -1.897
    run: *run10
    expect: {memory: {0xff0: 017cb2cc6dc49564 dba7a5a5a5a581bb d0864c4fce070509 a5a5a5a599613e3c 029cda5297bf}}
  - name: CUBE, FP16, a row across 0x8000
    given:
      a0: 0x7ff0
      a1: 14
      memory_size: 65536
      memory: {0x7fee: (a5)*42}
      tiles:
        T#1: FP16 shape=32x6 layout=CUBE_M32
         | snan -30.75 -6.184 1438 0x83a4
         | -2246 0x89c3 -26.95 6776 0x8b81
         | 59264 -228.25 0x8e0f -4364 -267.25
    run: *run10
    expect: {memory: {0x7ff0: 017cb0cf2fc69e65 a483a5a5a5a563e8 c389bdce9e6e818b a5a5a5a53c7b22db 0f8e43ec2ddc}}
  - name: CUBE, FP16, a row across 0x10000
    given:
      a0: 0xfff0
      a1: 14
      memory_size: 131072
      memory: {0xffee: (a5)*42}
      tiles:
        T#1: FP16 shape=8x8 layout=CUBE_N8
         | snan -44384 0x80d3 9.55e-5 0.01842
         | 0.6943 0x8dce -719 0.02225 195.5
         | 0x83fb 0x8dd5 4284 -745 1713
    run: BSTART.TSTORE FP16; B.DATR N82ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xfff0: 017c6bf9d3804206 b724a5a5a5a58e39 ce8d9ee1b2251c5a a5a5a5a5fb83d58d 2f6cd2e1b166}}
  - name: CUBE, FP16, a row that ends a page
    given:
      a0: 0xff6
      a1: 66
      memory_size: 8192
      memory: {0xff4: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5, 0x1036: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1: FP16 shape=32x6 layout=CUBE_M32
         | snan 0.8467 0.00964 0x8620 0.09595
         | 0.817 0.0288 -58048 -28.36 439
    run: BSTART.TSTORE FP16; B.DATR M322ND, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xff6: 017cc63af0202086 242e, 0x1038: 893a5f2716fb17cf dc5e}}
  - name: CUBE, FP16, rows of three lines
    given:
      a0: 0x422
      a1: 0x8c
      memory: {0x420: (a5)*282}
      tiles:
        T#1: FP16 shape=16x72 layout=CUBE_M16 valid=2x69 repeat
         | snan 0xfe09 0x0ef1 7.887 50.8125 0xff45 0x892d
         | -8680 64640 -1079 0x8de4 65.5625 0xae2c 0x1976
    run: BSTART.TSTORE FP16; B.DATR M162ND, Zero; C.B.DIMI 69, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x422: (017c09fef10ee347 5a5245ff2d89)*9 017c09fef10ee347 5a5245ffa5a53df0 (e47b37e4e48d1954 2cae76193df0)*9 e47b37e4e48d1954 2cae}}
  - name: local, FP32, a row across 0x440
    given:
      a0: 0x420
      a1: 28
      memory: {0x41c: (a5)*84}
      tiles:
        T#1: FP32
         | snan 0xc0f014b1 0x2720d85c 0x4f564de4 0x5d139aff
         | 0x0b293e4a 0xf8aefbde 0x7c537f15 0xece2a0c3 0x01f6aa8b
         | 0x34f9c4a7 0x8fd98984 0xff225558 0x3e4fffba 0x0030eac5
    run: &run11 BSTART.TSTORE FP32; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x420: 0100807fb114f0c0 5cd82027e44d564f ff9a135d, 0x43c: 4a3e290bdefbaef8 157f537cc3a0e2ec 8baaf601, 0x458: a7c4f9348489d98f 585522ffbaff4f3e c5ea3000}}
  - name: local, FP32, a row across 0x800
    given:
      a0: 0x7e0
      a1: 28
      memory: {0x7dc: (a5)*84}
      tiles:
        T#1: FP32
         | snan 0x8948244f 0x302c0220 0x55bd250e 0x8cc26353
         | 0xe46ee77c 0xc59d7be1 0x7e67d289 0xe0d65b62 0x608c994a
         | 0x5ef9a4fd 0x09e0659a 0x2fe19391 0x2b242372 0x1632b808
    run: *run11
    expect: {memory: {0x7e0: 0100807f4f244889 20022c300e25bd55 5363c28c, 0x7fc: 7ce76ee4e17b9dc5 89d2677e625bd6e0 4a998c60, 0x818: fda4f95e9a65e009 9193e12f7223242b 08b83216}}
  - name: local, FP32, a row across 0x1000
    given:
      a0: 0xfe0
      a1: 28
      memory_size: 8192
      memory: {0xfdc: (a5)*84}
      tiles:
        T#1: FP32
         | snan 0xd78bd81a 0xd2331b97 0xda8db75c 0x379f4982
         | 0xd8856de6 0x69f75224 0x656acefe 0x3492412d 0xc1c95ea1
         | 0x58c94ce4 0xb245d0b9 0x940f0b61 0xcb7da1d4 0x5d34f402
    run: *run11
    expect: {memory: {0xfe0: 0100807f1ad88bd7 971b33d25cb78dda 82499f37, 0xffc: e66d85d82452f769 fece6a652d419234 a15ec9c1, 0x1018: e44cc958b9d045b2 610b0f94d4a17dcb 02f4345d}}
  - name: local, FP32, a row across 0x8000
    given:
      a0: 0x7fe0
      a1: 28
      memory_size: 65536
      memory: {0x7fdc: (a5)*84}
      tiles:
        T#1: FP32
         | snan 0xf1290663 0x2f63945b 0x7302cca0 0xceebae0b
         | 0xe949dfff 0xfe5b007d 0xc1dcb731 0xa0da1b9f 0xad0ea6ee
         | 0x201580d9 0x90043d22 0x279a0bc5 0x2cfd96e5 0xbd009276
    run: *run11
    expect: {memory: {0x7fe0: 0100807f630629f1 5b94632fa0cc0273 0baeebce, 0x7ffc: ffdf49e97d005bfe 31b7dcc19f1bdaa0 eea60ead, 0x8018: d9801520223d0490 c50b9a27e596fd2c 769200bd}}
  - name: local, FP32, a row across 0x10000
    given:
      a0: 0xffe0
      a1: 28
      memory_size: 131072
      memory: {0xffdc: (a5)*84}
      tiles:
        T#1: FP32
         | snan 0x6dd07dd0 0xb214c508 0x5241e78e 0x70d32d0a
         | 0x5fa19c75 0x1b80e477 0xe9620bba 0x4634781d 0x76895fdb
         | 0xa4646dde 0xe8641dd4 0x7399a8e3 0xfaf7fe8b 0xa3fabb35
    run: *run11
    expect: {memory: {0xffe0: 0100807fd07dd06d 08c514b28ee74152 0a2dd370, 0xfffc: 759ca15f77e4801b ba0b62e91d783446 db5f8976, 0x10018: de6d64a4d41d64e8 e3a899738bfef7fa 35bbfaa3}}
  - name: local, FP32, a row that ends a page
    given:
      a0: 0xfec
      a1: 68
      memory_size: 8192
      memory: {0xfe8: (a5)*28, 0x102c: (a5)*28}
      tiles:
        T#1: FP32
         | snan 0xb51d0374 0x1a8a8d8f 0x5e6cb98e 0x3cff69eb
         | 0xa10cd2fa 0x32990406 0xa12492bb 0xbef6cc67 0x99b00842
    run: BSTART.TSTORE FP32; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xfec: 0100807f74031db5 8f8d8a1a8eb96c5e eb69ff3c, 0x1030: fad20ca106049932 bb9224a167ccf6be 4208b099}}
  - name: local, FP32, rows of three lines
    given:
      a0: 0x434
      a1: 0x90
      memory: {0x430: (a5)*292}
      tiles:
        T#1: FP32 valid=2x35 repeat
         | snan 0xcb59fa64 0xbd0f2366 0xa5994a48 0xc12031de 0x8b43ce59 0x61f95cbe
         | 0x18ead47b 0xd70c8825 0x40324b3b 0xabcab6f3 0x8420f97f 0xa1ac4a6e 0x93c35f38
    run: BSTART.TSTORE FP32; C.B.DIMI 35, 2, 64; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x434: (0100807f64fa59cb 66230fbd484a99a5 de3120c159ce438b be5cf961)*5 a5a5a5a57bd4ea18 (25880cd73b4b3240 f3b6caab7ff92084 6e4aaca1385fc393 7bd4ea18)*4 25880cd73b4b3240 f3b6caab7ff92084 6e4aaca1385fc393}}
  - name: Shared, FP32, a row across 0x440
    given:
      a0: 0x420
      a1: 28
      memory: {0x41c: (a5)*84}
      tiles:
        S37: FP32 pad=7e-45
         | snan 0xb067c261 0xaa8686c2 0xc384254d 0x4b435cb8
         | 0x93b041bf 0x87c97568 0x04bc6f9a 0x437a6273 0x7b775b46
         | 0x4d30da32 0xb4647169 0x39637d5b 0x5a625312 0x0c7b2724
    run: &run12 BSTART.TSTORE FP32; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x420: 0100807f61c267b0 c28686aa4d2584c3 b85c434b, 0x43c: bf41b0936875c987 9a6fbc0473627a43 465b777b, 0x458: 32da304d697164b4 5b7d63391253625a 24277b0c}}
  - name: Shared, FP32, a row across 0x800
    given:
      a0: 0x7e0
      a1: 28
      memory: {0x7dc: (a5)*84}
      tiles:
        S37: FP32 pad=7e-45
         | snan 0x7c41cb2c 0x871a946b 0xdac1c9fa 0xc13febc6
         | 0xf3fb681e 0x61d45e7c 0xc3637b3b 0x3d54ca07 8777528
         | 0xcbb89826 0xf301c90f 0xb843ab54 0x235715d8 0x291f3fd7
    run: *run12
    expect: {memory: {0x7e0: 0100807f2ccb417c 6b941a87fac9c1da c6eb3fc1, 0x7fc: 1e68fbf37c5ed461 3b7b63c307ca543d 38ef054b, 0x818: 2698b8cb0fc901f3 54ab43b8d8155723 d73f1f29}}
  - name: Shared, FP32, a row across 0x1000
    given:
      a0: 0xfe0
      a1: 28
      memory_size: 8192
      memory: {0xfdc: (a5)*84}
      tiles:
        S37: FP32 pad=7e-45
         | snan 0x835f4585 0x78ebeba7 0x2f3f25ad 0x25f9c585
         | 0x351b0b83 0x1c344f64 0xd74b7904 0xc8d2c650 0xdd78ac5c
         | 0x904a6386 0x7748c667 0x8c6b001b 0xa36bd84d 0x585e80a9
    run: *run12
    expect: {memory: {0xfe0: 0100807f85455f83 a7ebeb78ad253f2f 85c5f925, 0xffc: 830b1b35644f341c 04794bd750c6d2c8 5cac78dd, 0x1018: 86634a9067c64877 1b006b8c4dd86ba3 a9805e58}}
  - name: Shared, FP32, a row across 0x8000
    given:
      a0: 0x7fe0
      a1: 28
      memory_size: 65536
      memory: {0x7fdc: (a5)*84}
      tiles:
        S37: FP32 pad=7e-45
         | snan 0x0e7bb2c8 0xe6e8cec4 0x6a2c44c2 0xc24f1708
         | 0x30533359 0x4b7b66de 0xfb46c69e 0xc6881a21 0x42d0bd2f
         | 0x80e99387 0xb5e20a7f 0xf8c8a144 0x1a8cc890 0x195cbbe3
    run: *run12
    expect: {memory: {0x7fe0: 0100807fc8b27b0e c4cee8e6c2442c6a 08174fc2, 0x7ffc: 59335330de667b4b 9ec646fb211a88c6 2fbdd042, 0x8018: 8793e9807f0ae2b5 44a1c8f890c88c1a e3bb5c19}}
  - name: Shared, FP32, a row across 0x10000
    given:
      a0: 0xffe0
      a1: 28
      memory_size: 131072
      memory: {0xffdc: (a5)*84}
      tiles:
        S37: FP32 pad=7e-45
         | snan 0x6b3d7486 0x3f0d073f 0x33b60012 0x37ca73e9
         | 0x05143e1f 0xa74a558c 0xe7f61211 0x2c134b06 0x67f84ec8
         | 0x53dfc4cb 0xd5e8c4af 0xcffbc717 0x2291c5c0 0xc1665e29
    run: *run12
    expect: {memory: {0xffe0: 0100807f86743d6b 3f070d3f1200b633 e973ca37, 0xfffc: 1f3e14058c554aa7 1112f6e7064b132c c84ef867, 0x10018: cbc4df53afc4e8d5 17c7fbcfc0c59122 295e66c1}}
  - name: Shared, FP32, a row that ends a page
    given:
      a0: 0xfec
      a1: 68
      memory_size: 8192
      memory: {0xfe8: (a5)*28, 0x102c: (a5)*28}
      tiles:
        S37: FP32 pad=7e-45
         | snan 0x9fed34f0 0x02f1447b 0xa0e7c469 0x02ac189b
         | 0xa5462473 0x77f07bd1 0x40ad0304 0x82b1642d 0x3dcbfbe2
    run: BSTART.TSTORE FP32; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0xfec: 0100807ff034ed9f 7b44f10269c4e7a0 9b18ac02, 0x1030: 732446a5d17bf077 0403ad402d64b182 e2fbcb3d}}
  - name: Shared, FP32, rows of three lines
    given:
      a0: 0x40c
      a1: 0x90
      memory: {0x408: (a5)*292}
      tiles:
        S37: FP32 valid=2x35 repeat pad=7e-45
         | snan 0xb54c5da9 0x707dc7ad 0xeb139a22 0x686bf48d 0x749ee088 0x0fd4e9ec
         | 0xc58ac751 0x14130bda 0xcb6f297e 0x319d5d0c 0xcfc57127 0x5c4ae13b 0xe3a5a970
    run: BSTART.TSTORE FP32; C.B.DIMI 35, 2, 64; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40c: (0100807fa95d4cb5 adc77d70229a13eb 8df46b6888e09e74 ece9d40f)*5 a5a5a5a551c78ac5 (da0b13147e296fcb 0c5d9d312771c5cf 3be14a5c70a9a5e3 51c78ac5)*4 da0b13147e296fcb 0c5d9d312771c5cf 3be14a5c70a9a5e3}}
  - name: CUBE, FP32, a row across 0x440
    given:
      a0: 0x420
      a1: 28
      memory: {0x41c: (a5)*84}
      tiles:
        T#1: FP32 shape=4x8 layout=CUBE_N8
         | snan 0xcdaba549 0x05b360a7 0x0993ac9f 0xe3e2f1bc
         | 0xfc51ae61 0xb5fd22a3 0x31efff88 0x1bbd97ca 0xac6b0e13
         | 0xbf457778 0xa9e321d4 0xc39ddd1e 0x4f78e7eb 0x5742661a
    run: &run13 BSTART.TSTORE FP32; B.DATR N82ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x420: 0100807f49a5abcd a760b3059fac9309 bcf1e2e3, 0x43c: 61ae51fca322fdb5 88ffef31ca97bd1b 130e6bac, 0x458: 787745bfd421e3a9 1edd9dc3ebe7784f 1a664257}}
  - name: CUBE, FP32, a row across 0x800
    given:
      a0: 0x7e0
      a1: 28
      memory: {0x7dc: (a5)*84}
      tiles:
        T#1: FP32 shape=16x6 layout=CUBE_M16
         | snan 0x513edcf4 0x030c7600 0xab7febb8 0x79122d89
         | 0x9bb43365 0x1ec3835e 0xb68d43a5 0x41ce1cdc 0x50d8c5a4
         | 0x04761aa0 0xe680986c 0x7b616ee0 0xc0141dbd 0x6b5eeddd
    run: BSTART.TSTORE FP32; B.DATR M162ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x7e0: 0100807ff4dc3e51 00760c03b8eb7fab 892d1279, 0x7fc: 6533b49b5e83c31e a5438db6dc1cce41 a4c5d850, 0x818: a01a76046c9880e6 e06e617bbd1d14c0 dded5e6b}}
  - name: CUBE, FP32, a row across 0x1000
    given:
      a0: 0xfe0
      a1: 28
      memory_size: 8192
      memory: {0xfdc: (a5)*84}
      tiles:
        T#1: FP32 shape=4x8 layout=CUBE_N8
         | snan 0x263fa741 0x4ec5b519 0xcbb15fef 0xcee12c54
         | 0x8242d720 0x8b5e3af5 0x0fb20cb3 0xbea7fbb1 0xc4dbd5d8
         | 0x6375127a 0x73ffedd7 0xb2556744 0x2c0503a7 0x8d07ea72
    run: *run13
    expect: {memory: {0xfe0: 0100807f41a73f26 19b5c54eef5fb1cb 542ce1ce, 0xffc: 20d74282f53a5e8b b30cb20fb1fba7be d8d5dbc4, 0x1018: 7a127563d7edff73 446755b2a703052c 72ea078d}}
  - name: CUBE, FP32, a row across 0x8000
    given:
      a0: 0x7fe0
      a1: 28
      memory_size: 65536
      memory: {0x7fdc: (a5)*84}
      tiles:
        T#1: FP32 shape=4x8 layout=CUBE_N8
         | snan 0x707d6969 0x8d2849e3 0xa2a60646 0x0ebe1f2a
         | 0x2c350cef 0xa4ae7e11 0x6001e368 0x592bc100 0x6efe6295
         | 0x6186d358 0x9e8128d8 0x71f0222a 0xee544b6f 0x9bf13745
    run: *run13
    expect: {memory: {0x7fe0: 0100807f69697d70 e349288d4606a6a2 2a1fbe0e, 0x7ffc: ef0c352c117eaea4 68e3016000c12b59 9562fe6e, 0x8018: 58d38661d828819e 2a22f0716f4b54ee 4537f19b}}
  - name: CUBE, FP32, a row across 0x10000
    given:
      a0: 0xffe0
      a1: 28
      memory_size: 131072
      memory: {0xffdc: (a5)*84}
      tiles:
        T#1: FP32 shape=4x8 layout=CUBE_N8
         | snan 0x6ade1702 0x2d23244c 0x92aecab9 0xf234231b
         | 0xd9c47b4f 0x8f358389 0x864353e8 0x5c5f7278 0x22be8882
         | 0x39e862b3 0xedfbff14 0x01579331 0x511bd9f8 0xc235b2ce
    run: *run13
    expect: {memory: {0xffe0: 0100807f0217de6a 4c24232db9caae92 1b2334f2, 0xfffc: 4f7bc4d98983358f e853438678725f5c 8288be22, 0x10018: b362e83914fffbed 31935701f8d91b51 ceb235c2}}
  - name: CUBE, FP32, a row that ends a page
    given:
      a0: 0xfec
      a1: 68
      memory_size: 8192
      memory: {0xfe8: (a5)*28, 0x102c: (a5)*28}
      tiles:
        T#1: FP32 shape=4x8 layout=CUBE_N8
         | snan 0xc352b225 0xff5858e4 0x2eef1762 0xa91568bc
         | 0x39bbcf3b 0x518c5798 0x543c80c8 0x6e0d00f9 0x31978acd
    run: BSTART.TSTORE FP32; B.DATR N82ND, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xfec: 0100807f25b252c3 e45858ff6217ef2e bc6815a9, 0x1030: 3bcfbb3998578c51 c8803c54f9000d6e cd8a9731}}
  - name: CUBE, FP32, rows of three lines
    given:
      a0: 0x47c
      a1: 0x90
      memory: {0x478: (a5)*292}
      tiles:
        T#1: FP32 shape=16x36 layout=CUBE_M16 valid=2x35 repeat
         | snan 0x2be52ee9 0xbe4806c6 0xb855cef0 0x38431ab3 0x45bda498 0x34433962
         | 0x73f338e6 0xf69eb99a 0x624fe1a3 0x26a91efd 0xcbfe858a 0x9ced328b 0x9139c290
    run: BSTART.TSTORE FP32; B.DATR M162ND, Zero; C.B.DIMI 35, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x47c: (0100807fe92ee52b c60648bef0ce55b8 b31a433898a4bd45 62394334)*5 a5a5a5a5e638f373 (9ab99ef6a3e14f62 fd1ea9268a85fecb 8b32ed9c90c23991 e638f373)*4 9ab99ef6a3e14f62 fd1ea9268a85fecb 8b32ed9c90c23991}}
  - name: local, U64, a row across 0x440
    given:
      a0: 0x400
      a1: 56
      memory: {0x3f8: (a5)*168}
      tiles:
        T#1: U64
         | 0xb539c23aeaace05f 0xaf8a5a04b06608dc 0x79a753f2792a0c7f 0x7e00ac4a29d51741 0xaf977fecbc1b5fc2
         | 0xcc537b031decc071 0x1eb5f10434dc77c4 0x53729baf4bbb413c 0xa57274d816abc2f1 0x6f855c4f55ab8bca
         | 0x618416f2a227e9b8 0x11cf603671068f3e 0x60b8408d5b54e6bb 0xbd035e1f6c91321f 0xd2f52f9b8c91fcb0
    run: &run14 BSTART.TSTORE U64; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x400: 5fe0acea3ac239b5 dc0866b0045a8aaf 7f0c2a79f253a779 4117d5294aac007e c25f1bbcec7f97af, 0x438: 71c0ec1d037b53cc c477dc3404f1b51e 3c41bb4baf9b7253 f1c2ab16d87472a5 ca8bab554f5c856f, 0x470: b8e927a2f2168461 3e8f06713660cf11 bbe6545b8d40b860 1f32916c1f5e03bd b0fc918c9b2ff5d2}}
  - name: local, U64, a row across 0x800
    given:
      a0: 0x7c0
      a1: 56
      memory: {0x7b8: (a5)*168}
      tiles:
        T#1: U64
         | 0x25a7b667218bce97 0x6cca9b335ce02968 0x9477b7a47fa9822c 0xa0c46cc4bf8d263d 0x7ffc9510ca8087a8
         | 0xa6061124bab275e5 0xc4699a127bd08395 0x0511a5d445a2a7b4 0xf26886ee55fc0fb6 0xf2295f68a8f497cc
         | 0xe5451810e69aae6c 0x7db470b2232bd7ad 0x1cfaa06b92e6b232 0xb5a9f89df30892c8 0x48eda572234d3cbb
    run: *run14
    expect: {memory: {0x7c0: 97ce8b2167b6a725 6829e05c339bca6c 2c82a97fa4b77794 3d268dbfc46cc4a0 a88780ca1095fc7f, 0x7f8: e575b2ba241106a6 9583d07b129a69c4 b4a7a245d4a51105 b60ffc55ee8668f2 cc97f4a8685f29f2, 0x830: 6cae9ae6101845e5 add72b23b270b47d 32b2e6926ba0fa1c c89208f39df8a9b5 bb3c4d2372a5ed48}}
  - name: local, U64, a row across 0x1000
    given:
      a0: 0xfc0
      a1: 56
      memory_size: 8192
      memory: {0xfb8: (a5)*168}
      tiles:
        T#1: U64
         | 0xda7249367e437dc2 0x1b625cc75e72ebb9 0xf6e5847deb971f4f 0x6a16cc30458fe3d7 0xa16acf5e5e4b207b
         | 0x4f74f99567600618 0x59c900ddeb552154 0x981f270b853dd4cf 0x2ea0778cfd06ec0b 0xbf562ce4509b07f4
         | 0x55ac3dee0a28a7d4 0x0a6bcb346a2470fa 0x656432df918ecc55 0x1a859b2fb44bcbf9 0xc4c63871a633a442
    run: *run14
    expect: {memory: {0xfc0: c27d437e364972da b9eb725ec75c621b 4f1f97eb7d84e5f6 d7e38f4530cc166a 7b204b5e5ecf6aa1, 0xff8: 1806606795f9744f 542155ebdd00c959 cfd43d850b271f98 0bec06fd8c77a02e f4079b50e42c56bf, 0x1030: d4a7280aee3dac55 fa70246a34cb6b0a 55cc8e91df326465 f9cb4bb42f9b851a 42a433a67138c6c4}}
  - name: local, U64, a row across 0x8000
    given:
      a0: 0x7fc0
      a1: 56
      memory_size: 65536
      memory: {0x7fb8: (a5)*168}
      tiles:
        T#1: U64
         | 0xad8a3c517c744f12 0x5ae562ce87b0abfe 0xd82bcb423d3a4434 0x293658baf45a1ef7 0x2c97ffa28e764f93
         | 0xe7bdb0346778662a 0x686773f6052ce272 0xa6ecef41801158c6 0xdde8f5574c83e70b 0x71afb0cc449ee4a0
         | 0xd85e62e3d2e2c070 0x6c65d6db49bbc281 0x423123c2c7167523 0x54ed1eae37cb8712 0x5918a3f2c933bc8b
    run: *run14
    expect: {memory: {0x7fc0: 124f747c513c8aad feabb087ce62e55a 34443a3d42cb2bd8 f71e5af4ba583629 934f768ea2ff972c, 0x7ff8: 2a66786734b0bde7 72e22c05f6736768 c658118041efeca6 0be7834c57f5e8dd a0e49e44ccb0af71, 0x8030: 70c0e2d2e3625ed8 81c2bb49dbd6656c 237516c7c2233142 1287cb37ae1eed54 8bbc33c9f2a31859}}
  - name: local, U64, a row across 0x10000
    given:
      a0: 0xffc0
      a1: 56
      memory_size: 131072
      memory: {0xffb8: (a5)*168}
      tiles:
        T#1: U64
         | 0xcb069e20a5a51a7e 0xb75d15492ea03ee6 0x2a3b2abe6f368c5d 0x61ee2b01654d9da3 0xd56f9ff67c53481a
         | 0xfa877361094b8952 0xc0ffbc8a9fe54eb3 0x0807963cd8277dbd 0xf768545f0a36f07d 0x18dd5309e372ad82
         | 0xeca4c3e3205e5246 0xfb01ef1d17278c7f 0x6ab38e855a28ffa9 0xbd9c1da5351c8e0c 0x750ecce5c46dbb5c
    run: *run14
    expect: {memory: {0xffc0: 7e1aa5a5209e06cb e63ea02e49155db7 5d8c366fbe2a3b2a a39d4d65012bee61 1a48537cf69f6fd5, 0xfff8: 52894b09617387fa b34ee59f8abcffc0 bd7d27d83c960708 7df0360a5f5468f7 82ad72e30953dd18, 0x10030: 46525e20e3c3a4ec 7f8c27171def01fb a9ff285a858eb36a 0c8e1c35a51d9cbd 5cbb6dc4e5cc0e75}}
  - name: local, U64, a row that ends a page
    given:
      a0: 0xfd8
      a1: 72
      memory_size: 8192
      memory: {0xfd0: (a5)*56, 0x1018: (a5)*56}
      tiles:
        T#1: U64
         | 0x7c81364d8c5e51d1 0x66ad5bb1e33cc789 0xebaabeb9ceefb94e 0x804775f74aa26212 0x0ef1c9b71ce30464
         | 0xb6621780f7ca2217 0xa63d1996ded5c1a1 0x3fee03fdf44975bc 0xe0fd588e23fdb998 0x944d3ac0ca86118e
    run: BSTART.TSTORE U64; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0xfd8: d1515e8c4d36817c 89c73ce3b15bad66 4eb9efceb9beaaeb 1262a24af7754780 6404e31cb7c9f10e, 0x1020: 1722caf7801762b6 a1c1d5de96193da6 bc7549f4fd03ee3f 98b9fd238e58fde0 8e1186cac03a4d94}}
  - name: local, U64, rows of three lines
    given:
      a0: 0x408
      a1: 0x98
      memory: {0x400: (a5)*312}
      tiles:
        T#1: U64 valid=2x18 repeat
         | 0x5baa1c679db81d16 0x2bb745d2582d51cb 0xcdd06851bf3b3507 0x9f30e0af82b471cf 0xf17ea74dfc6b00f1 0xce57a3de8b65ba72 0x3df32777c0bb782c
         | 0x92addbae728c8da6 0xc8f72e1607c15fce 0x104ff1bccd475eeb 0xbd11e8a96a4f1192 0x5d6ec0b99cf29659 0x247ee969a45b7547 0x2447c307c7982a94
    run: BSTART.TSTORE U64; C.B.DIMI 18, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x408: (161db89d671caa5b cb512d58d245b72b 07353bbf5168d0cd cf71b482afe0309f f1006bfc4da77ef1 72ba658bdea357ce 2c78bbc07727f33d)*2 161db89d671caa5b cb512d58d245b72b 07353bbf5168d0cd cf71b482afe0309f a5a5a5a5a5a5a5a5 (a68d8c72aedbad92 ce5fc107162ef7c8 eb5e47cdbcf14f10 92114f6aa9e811bd 5996f29cb9c06e5d 47755ba469e97e24 942a98c707c34724)*2 a68d8c72aedbad92 ce5fc107162ef7c8 eb5e47cdbcf14f10 92114f6aa9e811bd}}
  - name: Shared, U64, a row across 0x440
    given:
      a0: 0x400
      a1: 56
      memory: {0x3f8: (a5)*168}
      tiles:
        S37: U64 pad=5
         | 0xab2cd4d9cde9fc01 0x9e8eecc796cc66a4 0x0fe182e22fa90b3e 0xa668829df5e2795c 0x294dce732972b888
         | 0x897f07bc044d80a1 0x57f8775618cc9310 0xf746548a2967d691 0x1aa4293088ed9170 0x23f5f436ceaed868
         | 0x1232bb5cfd873081 0xfe733d50433b8952 0x7cf6b40270915395 0xafc24d5ce99dad1a 0x02301464a167b489
    run: &run15 BSTART.TSTORE U64; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x400: 01fce9cdd9d42cab a466cc96c7ec8e9e 3e0ba92fe282e10f 5c79e2f59d8268a6 88b8722973ce4d29, 0x438: a1804d04bc077f89 1093cc185677f857 91d667298a5446f7 7091ed883029a41a 68d8aece36f4f523, 0x470: 813087fd5cbb3212 52893b43503d73fe 9553917002b4f67c 1aad9de95c4dc2af 89b467a164143002}}
  - name: Shared, U64, a row across 0x800
    given:
      a0: 0x7c0
      a1: 56
      memory: {0x7b8: (a5)*168}
      tiles:
        S37: U64 pad=5
         | 0xb327899ba81980ea 0x679e6a22fd630fda 0x228d495e7429ff25 0x1f4ca53aea62f39d 0xc55fc781949628f2
         | 0xb85d443c9a844907 0x47be12bc93b7c73c 0xaf37931192df0c11 0x1b4327f2307b8ddf 0xa6a65df13731ad66
         | 0xe93d42ab1f7ec567 0x69d5eca84fa96fe0 0xefb456c13182a143 0x0e074d1a9598e6f2 0x96a0371866dc9bf3
    run: *run15
    expect: {memory: {0x7c0: ea8019a89b8927b3 da0f63fd226a9e67 25ff29745e498d22 9df362ea3aa54c1f f228969481c75fc5, 0x7f8: 0749849a3c445db8 3cc7b793bc12be47 110cdf92119337af df8d7b30f227431b 66ad3137f15da6a6, 0x830: 67c57e1fab423de9 e06fa94fa8ecd569 43a18231c156b4ef f2e698951a4d070e f39bdc661837a096}}
  - name: Shared, U64, a row across 0x1000
    given:
      a0: 0xfc0
      a1: 56
      memory_size: 8192
      memory: {0xfb8: (a5)*168}
      tiles:
        S37: U64 pad=5
         | 0x834a190470e374a7 0x521eac92a06f562c 0x9e7fe21e6c5d6536 0xd6858ea2beda3ec1 0x2b360d3317f6e18e
         | 0x674a619d4307f835 0xb0a707b1d37b5569 0x97bb09e982583d23 0xe5aaff68a7e7dfa5 0x0e66e1d52bcdebbc
         | 0x5dff54592e158c5d 0xeba0935fad067aaf 0xe63d2286dc28c046 0xc0c3fd6a7b6f5f2c 0xe58f406523ca984c
    run: *run15
    expect: {memory: {0xfc0: a774e37004194a83 2c566fa092ac1e52 36655d6c1ee27f9e c13edabea28e85d6 8ee1f617330d362b, 0xff8: 35f807439d614a67 69557bd3b107a7b0 233d5882e909bb97 a5dfe7a768ffaae5 bcebcd2bd5e1660e, 0x1030: 5d8c152e5954ff5d af7a06ad5f93a0eb 46c028dc86223de6 2c5f6f7b6afdc3c0 4c98ca2365408fe5}}
  - name: Shared, U64, a row across 0x8000
    given:
      a0: 0x7fc0
      a1: 56
      memory_size: 65536
      memory: {0x7fb8: (a5)*168}
      tiles:
        S37: U64 pad=5
         | 0x8c32687498f5bb2c 0x4fb46c6bede17c30 0xb91fbf43c5a3a938 0xb694189c386506bc 0xb43546974f68770d
         | 0xb64315a8c8f71edd 0xdb97c93e7f608f3c 0x6356bb9451326176 0x0644ef42d9ea58f3 0x057b67496c4c56b5
         | 0xc60e03b26ee26ebd 0xe3386714839f8910 0x70fd17abb3767548 0x8006649c6da85c83 0xd57822f97449f1a7
    run: *run15
    expect: {memory: {0x7fc0: 2cbbf5987468328c 307ce1ed6b6cb44f 38a9a3c543bf1fb9 bc0665389c1894b6 0d77684f974635b4, 0x7ff8: dd1ef7c8a81543b6 3c8f607f3ec997db 7661325194bb5663 f358ead942ef4406 b5564c6c49677b05, 0x8030: bd6ee26eb2030ec6 10899f83146738e3 487576b3ab17fd70 835ca86d9c640680 a7f14974f92278d5}}
  - name: Shared, U64, a row across 0x10000
    given:
      a0: 0xffc0
      a1: 56
      memory_size: 131072
      memory: {0xffb8: (a5)*168}
      tiles:
        S37: U64 pad=5
         | 0x489e220debdbe79b 0x6aa01e222b328240 0x5953826fd80b35a2 0xca9b88d93f34f138 0xf99fb78dfeac16e3
         | 0x00417198fe90e684 0x4e2617ebb6e78a59 0x2a1d7031899c0f63 0xc0f8da8a363aa612 0xdecc6a31de71d8c9
         | 0xfc8ab1de5ba94331 0xc067f23559a93c06 0x089767c5fd0ca0cc 0x9abfac005f3894b4 0x600455a6b7ec3760
    run: *run15
    expect: {memory: {0xffc0: 9be7dbeb0d229e48 4082322b221ea06a a2350bd86f825359 38f1343fd9889bca e316acfe8db79ff9, 0xfff8: 84e690fe98714100 598ae7b6eb17264e 630f9c8931701d2a 12a63a368adaf8c0 c9d871de316accde, 0x10030: 3143a95bdeb18afc 063ca95935f267c0 cca00cfdc5679708 b494385f00acbf9a 6037ecb7a6550460}}
  - name: Shared, U64, a row that ends a page
    given:
      a0: 0xfd8
      a1: 72
      memory_size: 8192
      memory: {0xfd0: (a5)*56, 0x1018: (a5)*56}
      tiles:
        S37: U64 pad=5
         | 0x6878b994e797b684 0xf863afea81e82049 0x378e4af36ff50898 0x481f14b6d64f17f2 0x929c2546aab062db
         | 0xc54c2f92acad5f5d 0xa063dca2c9f133c1 0x207b744a1fa3dc8d 0x2c98f13e25bc161b 0x4e9361d019e4898b
    run: BSTART.TSTORE U64; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0xfd8: 84b697e794b97868 4920e881eaaf63f8 9808f56ff34a8e37 f2174fd6b6141f48 db62b0aa46259c92, 0x1020: 5d5fadac922f4cc5 c133f1c9a2dc63a0 8ddca31f4a747b20 1b16bc253ef1982c 8b89e419d061934e}}
  - name: Shared, U64, rows of three lines
    given:
      a0: 0x488
      a1: 0x98
      memory: {0x480: (a5)*312}
      tiles:
        S37: U64 valid=2x18 repeat pad=5
         | 0x7aa37c9557b4b16c 0x685281938546f8e2 0x47887510a0017769 0x59b04f31782de3cc 0x958f09a625c774af 0x0eb240951728480a 0x99dca94e0ff8f799
         | 0x26a9a7f0d7fec7cd 0xf5dd684b5e40f4ed 0xcefc19f451ad242d 0x852c440b7ec7b7d0 0x07b5349bdace8782 0x44046ea3c91365e0 0x417d52e750847e91
    run: BSTART.TSTORE U64; C.B.DIMI 18, 2, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x488: (6cb1b457957ca37a e2f8468593815268 697701a010758847 cce32d78314fb059 af74c725a6098f95 0a4828179540b20e 99f7f80f4ea9dc99)*2 6cb1b457957ca37a e2f8468593815268 697701a010758847 cce32d78314fb059 a5a5a5a5a5a5a5a5 (cdc7fed7f0a7a926 edf4405e4b68ddf5 2d24ad51f419fcce d0b7c77e0b442c85 8287ceda9b34b507 e06513c9a36e0444 917e8450e7527d41)*2 cdc7fed7f0a7a926 edf4405e4b68ddf5 2d24ad51f419fcce d0b7c77e0b442c85}}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given: {a0: 0x42e, a1: 10, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U16 | 56915 34452 16367 30511}}
    run: BSTART.TSTORE U16; C.B.DIMI 4, ->LB0; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42e: 53de9486ef3f2f77}}
  - name: SPART, no dimensions
    given: {a0: 0x422, a1: 8, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 30332 16326 7714 | 46334 28672 29265}}
    run: BSTART.TSTORE.SPART U16; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x422: 7c76c63f221ea5a5 feb400705172}}
  - name: Shared, no dimensions
    given: {a0: 0x41a, a1: 8, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 33689 64714 53234 | 21509 32726 6962}}
    run: BSTART.TSTORE U16; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41a: 9983cafcf2cfa5a5 0554d67f321b}}
  - name: local, no dimensions
    given: {a0: 0x42e, a1: 8, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 63192 44931 44042 | 61811 28865 55537}}
    run: BSTART.TSTORE U16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42e: d8f683af0aaca5a5 73f1c170f1d8}}
  - name: no dimensions and no B.IOR
    given: {memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 19620 971 1496 | 49362 54781 9508}}
    run: BSTART.TSTORE U16; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x0: a44ccb03d805a5a5 d2c0fdd52425}}
