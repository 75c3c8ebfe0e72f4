id: PTO-AVS-TILE-TSTORE-DIRECT-001
summary: "TSTORE: crossings, boundaries, default dimensions"
instruction: TSTORE
origin: avs fill, with the model's results
run: |
  BSTART.TSTORE U4X2
  C.B.DIMI 5, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>
  BSTOP
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  cases:
  - name: SPART, 131 by 512 of HiF4X2
    given:
      a0: 0x415
      a1: 0x101
      memory_size: 65536
      memory: {0x414: (a5)*33668}
      tiles:
        S37:
          dtype: HiF4X2
          shape: [256, 512]
          layout: ZN
          valid: [131, 512]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            -1 0.5 -0.75 1.75 1 -1.5 1.25
            1.5 -1.75 -1 0.5 -0.25 1.75 1
            0.75 -1.5 -0 -0.75 1.5 -0.5 0.25
            0.5 1.75 -1 -1.5 0.75 -0.75 -0.25
            -1.25 -1.75 1.25 1.75 1 -1.5 -1
    run: |
      BSTART.TSTORE.SPART HiF4X2
      B.DATR ND2ZN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 131, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x415: ((2c7be4c5b2475e)*36 2c7be4c5a5f62c79 (64cf9247f62c79)*36 64a5e3b8a6318e6b (1ae3b8a6318e6b)*35 1ae3b8a631a572ec (b329c73e9b72ec)*36 b329a5fd75e4dc5f (47cefd75e4dc5f)*35 47cefd75e4dca5)*26 (2c7be4c5b2475e)*36 2c7be4c5}}
  - name: local, 1021 by 35 of E4M3
    given:
      a0: 0x41d
      a1: 36
      memory_size: 65536
      memory: {0x41c: (a5)*36757}
      tiles:
        T#1:
          dtype: E4M3
          shape: [1024, 64]
          pe_mask: 0010
          valid: [1021, 35]
          repeat: true
          rows: |
            0x94 0x11 0x08 0.03 -208 nan -4.5
            36 -384 0.6875 -0.018 288 -30 0.125
            -1.125 1.25 0x8a -1.25 2.75 2.25 -3.5
            60 26 1.875 0x27 0xa5 16 15
            3.5 -22 1.5 -0.75 0.40625 0x25 -14
    run: |
      BSTART.TSTORE E4M3
      C.B.DIMI 35, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x41d: (9411080ff57fc994 11080ff57fc99411 080ff57fc9941108 0ff57fc99411080f f57fc9a561fc3389 79df2061fc338979 df2061fc338979df 2061fc338979df20 61fc338979df20a5 b93a8aba4341c6b9 3a8aba4341c6b93a 8aba4341c6b93a8a ba4341c6b93a8aba 4341c6a5675d3f27 a55857675d3f27a5 5857675d3f27a558 57675d3f27a55857 675d3f27a55857a5 46db3cb42d25d646 db3cb42d25d646db 3cb42d25d646db3c b42d25d646db3cb4 2d25d6a5)*204 9411080ff57fc994 11080ff57fc99411 080ff57fc9941108 0ff57fc99411080f f57fc9}}
  - name: CUBE, 61 by 256 of U32
    given:
      a0: 0x404
      a1: 0x404
      memory_size: 65536
      memory: {0x400: (a5)*62712}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 256]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [61, 256]
          repeat: true
          rows: |
            0x0fd85ec4 0x45f2eb69 0x9e16f7b0 0x195db28c 0x33da7d2c 0xd09fc986 0x01c188be
            0xf2720a34 0x638aa091 0x82f74702 0xe0223534 0x100a4789 0x72abf35f 0x8d9978e1
            0x6c0ad2e3 0x91770d22 0xe4e44d55 0x8234ae42 0x7f404c69 0xc0e24eee 0xd3139b7e
            0x9fc2c212 0x920972c7 0xf6f595ff 0x9d871daf 0x8b0d200d 0x2c6886f6 0x95d47479
            0x6bb8bab3 0xd63b6025 0xd10f22fe 0x0b427b6f 0xd1641e86 0xf573e61b 0x6cc4bcfe
    run: |
      BSTART.TSTORE U32
      B.DATR N82ND, Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 61, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x404: ((c45ed80f69ebf245 b0f7169e8cb25d19 2c7dda3386c99fd0 be88c101)*36 c45ed80f69ebf245 b0f7169e8cb25d19 a5a5a5a5340a72f2 (91a08a630247f782 343522e089470a10 5ff3ab72e178998d 340a72f2)*36 91a08a630247f782 343522e0a5a5a5a5 (e3d20a6c220d7791 554de4e442ae3482 694c407fee4ee2c0 7e9b13d3)*36 e3d20a6c220d7791 554de4e442ae3482 a5a5a5a512c2c29f (c7720992ff95f5f6 af1d879d0d200d8b f686682c7974d495 12c2c29f)*36 c7720992ff95f5f6 af1d879da5a5a5a5 (b3bab86b25603bd6 fe220fd16f7b420b 861e64d11be673f5 febcc46c)*36 b3bab86b25603bd6 fe220fd16f7b420b a5a5a5a5)*12 (c45ed80f69ebf245 b0f7169e8cb25d19 2c7dda3386c99fd0 be88c101)*36 c45ed80f69ebf245 b0f7169e8cb25d19}}
  - name: Shared, 1021 by 19 of BF16
    given:
      a0: 0x436
      a1: 40
      memory_size: 65536
      memory: {0x434: (a5)*40842}
      tiles:
        S37:
          dtype: BF16
          shape: [1024, 32]
          layout: NZ
          valid: [1021, 19]
          repeat: true
          pad: 5e-40
          initialized: 1111
          published: true
          rows: |
            snan 1.41e19 -9.5e7 0x8538 0xaa10 0x92fa 0x096e
            0xd82e 0xa262 5.07e-6 0x8d9c 0xb7bb 0x8a3f 3.85e15
            0xccc7 1.19e8 0xaab3 0xf6e4 0xec24 0.0447 0x1e58
            3.02e17 171008 0x1aee 0x2f62 0x07ec 0xb4ae 9.1e-14
            0x997b 8.7e11 0x2c32 0x1847 0xb45b 0xdb56 0x8f9f
    run: |
      BSTART.TSTORE BF16
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x436: (817f445fb5cc3885 10aafa926e09817f 445fb5cc388510aa fa926e09817f445f b5cc388510aaa5a5 2ed862a2aa369c8d bbb73f8a5b592ed8 62a2aa369c8dbbb7 3f8a5b592ed862a2 aa369c8dbbb7a5a5 c7cce34cb3aae4f6 24ec373d581ec7cc e34cb3aae4f624ec 373d581ec7cce34c b3aae4f624eca5a5 865c2748ee1a622f ec07aeb4cd29865c 2748ee1a622fec07 aeb4cd29865c2748 ee1a622fec07a5a5 7b994b53322c4718 5bb456db9f8f7b99 4b53322c47185bb4 56db9f8f7b994b53 322c47185bb4a5a5)*204 817f445fb5cc3885 10aafa926e09817f 445fb5cc388510aa fa926e09817f445f b5cc388510aa}}
  - name: Shared, 1021 by 128 of S4X2
    given:
      a0: 0x403
      a1: 65
      memory_size: 131072
      memory: {0x402: (a5)*66366}
      tiles:
        S37:
          dtype: S4X2
          shape: [1024, 128]
          layout: ColumnMajor
          valid: [1021, 128]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            1 7 6 5 -7 -8 -5
            -4 -1 3 2 6 -6 -2
            5 7 -7 4 1 -3 -1
            -5 2 6 -2 -8 3 7
            5 -1 -5 -6 4 -4 -7
    run: |
      BSTART.TSTORE S4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x403: (7156891b6795b871 56891b6795b87156 891b6795b8715689 1b6795b87156891b 6795b87156891b67 95b87156891b6795 b87156891b6795b8 7156891b6795b871 a5fc23a6ce3f62ea fc23a6ce3f62eafc 23a6ce3f62eafc23 a6ce3f62eafc23a6 ce3f62eafc23a6ce 3f62eafc23a6ce3f 62eafc23a6ce3f62 eafc23a6ce3f62ea fca57549d15f9714 fd7549d15f9714fd 7549d15f9714fd75 49d15f9714fd7549 d15f9714fd7549d1 5f9714fd7549d15f 9714fd7549d15f97 14fd7549d15f9714 fd75a52be638b762 8e732be638b7628e 732be638b7628e73 2be638b7628e732b e638b7628e732be6 38b7628e732be638 b7628e732be638b7 628e732be638b762 8e732ba5f5abc459 bf4a9cf5abc459bf 4a9cf5abc459bf4a 9cf5abc459bf4a9c f5abc459bf4a9cf5 abc459bf4a9cf5ab c459bf4a9cf5abc4 59bf4a9cf5abc459 bf4a9cf5a5)*204 7156891b6795b871 56891b6795b87156 891b6795b8715689 1b6795b87156891b 6795b87156891b67 95b87156891b6795 b87156891b6795b8 7156891b6795b871}}
  - name: SPART, 1021 by 8 of FP64
    given:
      a0: 0x428
      a1: 72
      memory_size: 131072
      memory: {0x420: (a5)*73520}
      tiles:
        S37:
          dtype: FP64
          shape: [1024, 8]
          valid: [1021, 8]
          repeat: true
          pad: 0x0000000000000005
          initialized: 1111
          published: true
          rows: |
            snan 0x9ccdca6947ac96ed 0x2312f70d9e609963 0xc1f4855105b558b8 0x48925c52c654350a 0x8d21115cdd4d24c8 0xb3504b7b589d98e6
            0x80213833bbbadec1 0x5f901207b52ed53d 0x6f3b88888f26af35 0x74dc22db1a459c03 0x79e8bbbc1327431f 0x34ff16c4a83141b1 0x21bdce0ba587a234
            0x5ef7e47053da765c 0x0483182297a6e668 0x29f8743e01043971 0xbe89e4166746c436 0x4228f1e9bd72a1d1 0xf4c3a77853edf343 0x41dfca8f55d24ec3
            0x92344161b811178c 0xb063093e9adb4c3b 0x92c86b5710aca61c 0xa1b6d4a3c68f1dc9 0x573daf4d3753bb98 0x79e72632fab2fe28 0x4156f758d9d972b3
            0x4304fc57016fd475 0x923267e8d4091595 0x9b86e481903dd09c 0x9462276b8221f42e 0xf7722a8d3c0e68ba 0xf3901fedc8e6f461 0x46b6ce918006a9ff
    run: |
      BSTART.TSTORE.SPART FP64
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1100
      BSTOP
    expect: {memory: {0x428: (010000000000f07f ed96ac4769cacd9c 6399609e0df71223 b858b5055185f4c1 0a3554c6525c9248 c8244ddd5c11218d e6989d587b4b50b3 010000000000f07f a5a5a5a5a5a5a5a5 c1debabb33382180 3dd52eb50712905f 35af268f88883b6f 039c451adb22dc74 1f432713bcbbe879 b14131a8c416ff34 34a287a50bcebd21 c1debabb33382180 a5a5a5a5a5a5a5a5 5c76da5370e4f75e 68e6a69722188304 713904013e74f829 36c4466716e489be d1a172bde9f12842 43f3ed5378a7c3f4 c34ed2558fcadf41 5c76da5370e4f75e a5a5a5a5a5a5a5a5 8c1711b861413492 3b4cdb9a3e0963b0 1ca6ac10576bc892 c91d8fc6a3d4b6a1 98bb53374daf3d57 28feb2fa3226e779 b372d9d958f75641 8c1711b861413492 a5a5a5a5a5a5a5a5 75d46f0157fc0443 951509d4e8673292 9cd03d9081e4869b 2ef421826b276294 ba680e3c8d2a72f7 61f4e6c8ed1f90f3 ffa9068091ceb646 75d46f0157fc0443 a5a5a5a5a5a5a5a5)*102 010000000000f07f ed96ac4769cacd9c 6399609e0df71223 b858b5055185f4c1 0a3554c6525c9248 c8244ddd5c11218d e6989d587b4b50b3 010000000000f07f a5a5a5a5a5a5a5a5 c1debabb33382180 3dd52eb50712905f 35af268f88883b6f 039c451adb22dc74 1f432713bcbbe879 b14131a8c416ff34 34a287a50bcebd21 c1debabb33382180}}
  - name: SPART, 67 by 131 of E8M0
    given:
      a0: 0x41f
      a1: 0x84
      memory_size: 16384
      memory: {0x41e: (a5)*8845}
      tiles:
        S37:
          dtype: E8M0
          shape: [128, 256]
          layout: ColumnMajor
          valid: [67, 131]
          repeat: true
          pad: 2e-37
          initialized: 1111
          published: true
          rows: |
            2e24 3e35 7e-24 1024 16 4e-25 5e18
            2 4e34 5e-7 3e-24 6e-8 3e-20 1e12
            4e-28 6e23 9e-38 6e29 2e-9 3e8 1e-20
            3e32 8388608 1e-13 2e32 5e-38 2e19 5e-13
            1e-7 2e26 4e-6 1e36 4e-31 0x78 3e-30
    run: |
      BSTART.TSTORE.SPART E8M0
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 67, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x41f: ((d0f53289832ebd)*18 d0f5328983a580f2 (6a31673ea780f2)*18 6a3167a524ce04e2 (629b3d24ce04e2)*18 62a5eb9654ea03bf (56eb9654ea03bf)*17 56eb9654ea03a568 (d66df71a781d68)*18 d66df71aa5)*13 (d0f53289832ebd)*18 d0f5328983a580f2 (6a31673ea780f2)*18 6a3167}}
  - name: CUBE, 259 by 131 of S4X2
    given:
      a0: 0x413
      a1: 67
      memory_size: 32768
      memory: {0x412: (a5)*17354}
      tiles:
        T#1:
          dtype: S4X2
          shape: [288, 136]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [259, 131]
          repeat: true
          rows: |
            2 1 -8 -1 -2 6 -5
            -7 -3 7 2 4 -4 -8
            -6 1 -2 -1 -5 3 7
            -7 -8 5 2 -3 -4 6
            -1 4 -6 7 1 5 -2
    run: |
      BSTART.TSTORE S4X2
      B.DATR N82ND, Zero
      C.B.DIMI 131, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x413: (12f86e2b81efb612 f86e2b81efb612f8 6e2b81efb612f86e 2b81efb612f86e2b 81efb612f86e2b81 efb612f86e2b81ef b612f86e2b81efb6 12f86e2b81efb612 f8aea5d927c4987d 428cd927c4987d42 8cd927c4987d428c d927c4987d428cd9 27c4987d428cd927 c4987d428cd927c4 987d428cd927c498 7d428cd927c4987d 428cd927a4a51afe 3ba7e1bf731afe3b a7e1bf731afe3ba7 e1bf731afe3ba7e1 bf731afe3ba7e1bf 731afe3ba7e1bf73 1afe3ba7e1bf731a fe3ba7e1bf731afe 3ba7e1bf731afeab a58925cd9658d26c 8925cd9658d26c89 25cd9658d26c8925 cd9658d26c8925cd 9658d26c8925cd96 58d26c8925cd9658 d26c8925cd9658d2 6c8925cd9658d26c 8925ada54f7a51fe a417e54f7a51fea4 17e54f7a51fea417 e54f7a51fea417e5 4f7a51fea417e54f 7a51fea417e54f7a 51fea417e54f7a51 fea417e54f7a51fe a417e54f7aa1a5)*51 12f86e2b81efb612 f86e2b81efb612f8 6e2b81efb612f86e 2b81efb612f86e2b 81efb612f86e2b81 efb612f86e2b81ef b612f86e2b81efb6 12f86e2b81efb612 f8aea5d927c4987d 428cd927c4987d42 8cd927c4987d428c d927c4987d428cd9 27c4987d428cd927 c4987d428cd927c4 987d428cd927c498 7d428cd927c4987d 428cd927a4a51afe 3ba7e1bf731afe3b a7e1bf731afe3ba7 e1bf731afe3ba7e1 bf731afe3ba7e1bf 731afe3ba7e1bf73 1afe3ba7e1bf731a fe3ba7e1bf731afe 3ba7e1bf731afeab a58925cd9658d26c 8925cd9658d26c89 25cd9658d26c8925 cd9658d26c8925cd 9658d26c8925cd96 58d26c8925cd9658 d26c8925cd9658d2 6c8925cd9658d26c 8925ad}}
  - name: local, 13 by 512 of FP64
    given:
      a0: 0x4e8
      a1: 0x1008
      memory_size: 65536
      memory: {0x4e0: (a5)*53360}
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 512]
          layout: NZ
          pe_mask: 1000
          valid: [13, 512]
          repeat: true
          rows: |
            snan 0xa46f587c989ba8d8 0x415777d511a96db4 0x004ba1547d347114 0x239c26098bdae035 0xe3376372156647b9 0x0e908fa2808b4389
            0x48958badc5b987a4 0x80b3e24753945cf2 0x49ae9b4d91a49db7 0xbed67a3343a2c812 0x8adbb33197f48452 0xb802d93d96316fcd 0x0d639795fe954646
            0x05c18e2c0b94e397 0x5586e229661e7f97 0x8d0df5984238a96e 0xb7780f009ef65aa6 0x7cb52eaf7fba1eba 0xfd899c5b350378ac 0x1ae384ae2df823bd
            0xc56bd65855ba31df 0xdcedc909dc535bae 0x31c589ccdb1968f1 0xf64eee9186c80bb1 0x139e74401ddbed99 0xb02e2c70a8778c15 0x489ed0b75bbb3561
            0xa1ddafacac951391 0x12d1a27e4583935b 0x185f75f8f11852ee 0xfa3a1aee4e726fa0 0xb158bd3a3c9b7e62 0x382e54f577a43235 0xfbaebe7df3d38078
    run: |
      BSTART.TSTORE FP64
      B.DATR NZ2ND, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x4e8: ((010000000000f07f d8a89b987c586fa4 b46da911d5775741 1471347d54a14b00 35e0da8b09269c23 b9476615726337e3 89438b80a28f900e)*73 010000000000f07f a5a5a5a5a5a5a5a5 (a487b9c5ad8b9548 f25c945347e2b380 b79da4914d9bae49 12c8a243337ad6be 5284f49731b3db8a cd6f31963dd902b8 464695fe9597630d)*73 a487b9c5ad8b9548 a5a5a5a5a5a5a5a5 (97e3940b2c8ec105 977f1e6629e28655 6ea9384298f50d8d a65af69e000f78b7 ba1eba7faf2eb57c ac7803355b9c89fd bd23f82dae84e31a)*73 97e3940b2c8ec105 a5a5a5a5a5a5a5a5 (df31ba5558d66bc5 ae5b53dc09c9eddc f16819dbcc89c531 b10bc88691ee4ef6 99eddb1d40749e13 158c77a8702c2eb0 6135bb5bb7d09e48)*73 df31ba5558d66bc5 a5a5a5a5a5a5a5a5 (911395acacafdda1 5b9383457ea2d112 ee5218f1f8755f18 a06f724eee1a3afa 627e9b3c3abd58b1 3532a477f5542e38 7880d3f37dbeaefb)*73 911395acacafdda1 a5a5a5a5a5a5a5a5)*2 (010000000000f07f d8a89b987c586fa4 b46da911d5775741 1471347d54a14b00 35e0da8b09269c23 b9476615726337e3 89438b80a28f900e)*73 010000000000f07f a5a5a5a5a5a5a5a5 (a487b9c5ad8b9548 f25c945347e2b380 b79da4914d9bae49 12c8a243337ad6be 5284f49731b3db8a cd6f31963dd902b8 464695fe9597630d)*73 a487b9c5ad8b9548 a5a5a5a5a5a5a5a5 (97e3940b2c8ec105 977f1e6629e28655 6ea9384298f50d8d a65af69e000f78b7 ba1eba7faf2eb57c ac7803355b9c89fd bd23f82dae84e31a)*73 97e3940b2c8ec105}}
  - name: Shared, 1021 by 1 of TF32
    given:
      a0: 0x42c
      a1: 8
      memory_size: 16384
      memory: {0x428: (a5)*8172}
      tiles:
        S37:
          dtype: TF32
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: 0x00000005
          initialized: 1111
          published: true
          rows: |
            snan
            0x37f14000
            0xdb0e4000
            0x3ae5a000
            0x0701a000
    run: |
      BSTART.TSTORE TF32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x42c: (0020807fa5a5a5a5 0040f137a5a5a5a5 00400edba5a5a5a5 00a0e53aa5a5a5a5 00a00107a5a5a5a5)*204 0020807f}}
  - name: CUBE, 67 by 35 of E8M0
    given:
      a0: 0x403
      a1: 36
      memory: {0x402: (a5)*2413}
      tiles:
        T#1:
          dtype: E8M0
          shape: [80, 40]
          layout: CUBE_N8
          valid: [67, 35]
          repeat: true
          rows: |
            5e27 3e23 1e21 2e16 0.03125 2e-35 2e26
            1e-20 8e-34 4e-6 4 1024 9e-13 5e-20
            6e-27 1048576 1e37 3e8 3e-33 2e32 nan
            6e-33 1 128 2e27 2e12 8e-37 32768
            8192 2e23 3e14 3e-17 0.0005 5e-35 7e-15
    run: |
      BSTART.TSTORE E8M0
      B.DATR N82ND, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 67, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x403: (dbcdc5b57a0cd6db cdc5b57a0cd6dbcd c5b57a0cd6dbcdc5 b57a0cd6dbcdc5b5 7a0cd6a53d116d81 89573f3d116d8189 573f3d116d818957 3f3d116d8189573f 3d116d8189573fa5 2893fa9b13eaff28 93fa9b13eaff2893 fa9b13eaff2893fa 9b13eaff2893fa9b 13eaffa5147f86da a8078e147f86daa8 078e147f86daa807 8e147f86daa8078e 147f86daa8078ea5 8cccaf48740d508c ccaf48740d508ccc af48740d508cccaf 48740d508cccaf48 740d50a5)*13 dbcdc5b57a0cd6db cdc5b57a0cd6dbcd c5b57a0cd6dbcdc5 b57a0cd6dbcdc5b5 7a0cd6a53d116d81 89573f3d116d8189 573f3d116d818957 3f3d116d8189573f 3d116d8189573f}}
  - name: local, 19 by 128 of U16
    given:
      a0: 0x43e
      a1: 0x102
      memory_size: 8192
      memory: {0x43c: (a5)*4904}
      tiles:
        T#1:
          dtype: U16
          shape: [32, 128]
          layout: ZN
          pe_mask: 1100
          valid: [19, 128]
          repeat: true
          rows: |
            23936 16870 8528 55550 24775 19651 44067
            28274 56962 16380 53812 13023 38056 25172
            47061 62353 59594 58395 17167 61190 45342
            13855 5426 16953 31942 56370 25313 34063
            4026 46851 30824 43906 14339 30746 41753
    run: |
      BSTART.TSTORE U16
      B.DATR ZN2ND, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x43e: ((805de6415021fed8 c760c34c23ac)*18 805de641a5a5726e (82defc3f34d2df32 a8945462726e)*18 82dea5a5d5b791f3 (cae81be40f4306ef 1eb1d5b791f3)*18 a5a51f3632153942 (c67c32dce1620f85 1f3632153942)*17 c67c32dce1620f85 1f363215a5a5ba0f (03b7687882ab0338 1a7819a3ba0f)*18 03b7a5a5)*3 (805de6415021fed8 c760c34c23ac)*18 805de641a5a5726e (82defc3f34d2df32 a8945462726e)*18 82dea5a5d5b791f3 (cae81be40f4306ef 1eb1d5b791f3)*18 a5a51f3632153942 (c67c32dce1620f85 1f3632153942)*17 c67c32dce1620f85 1f363215}}
  - name: local, 1 by 512 of HF32
    given:
      a0: 0x444
      a1: 0x804
      memory: {0x440: (a5)*2056}
      tiles:
        T#1: {dtype: HF32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1000, valid: [1, 512], repeat: true, rows: [snan 0x74fde000 973 0xf7f9b000 0x29608000 0xa8e48000 0xf7c33000]}
    run: |
      BSTART.TSTORE HF32
      B.DATR DN2ND, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x444: (0010807f00e0fd74 0040734400b0f9f7 008060290080e4a8 0030c3f7)*73 0010807f}}
  - name: SPART, 3 by 131 of FP64
    given:
      a0: 0x458
      a1: 0x420
      memory_size: 8192
      memory: {0x450: (a5)*3176}
      tiles:
        S37:
          dtype: FP64
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          pad: 0x0000000000000005
          initialized: 1111
          published: true
          rows: |
            snan 0x81223766b2f66496 0xca338a0382a802c0 0xb95df64a4d6959e5 0x7078513a3eb717bd 0x777c045133d0e0d3 0xcb8381a3f76a0ee5
            0xb6ea9034d6d82b72 0x7f1db8b72ae8ff3f 0x991aadce7285ee59 0x37348231dacc2b9d 0xc3690279fa886ea7 0x7f87b69176a26bd5 0xeed1be0d6f47b05f
            0x9305770e1953d163 0x66c5c5aa5588e6c4 0x126cad53369ead25 0x88c7756f7b36c561 0xb21d78c530d2b854 0xefac1678951e0d2b 0x75cb89ec49967c2c
    run: |
      BSTART.TSTORE.SPART FP64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x458: (010000000000f07f 9664f6b266372281 c002a882038a33ca e559694d4af65db9 bd17b73e3a517870 d3e0d03351047c77 e50e6af7a38183cb)*18 010000000000f07f 9664f6b266372281 c002a882038a33ca e559694d4af65db9 bd17b73e3a517870 a5a5a5a5a5a5a5a5 (722bd8d63490eab6 3fffe82ab7b81d7f 59ee8572cead1a99 9d2bccda31823437 a76e88fa790269c3 d56ba27691b6877f 5fb0476f0dbed1ee)*18 722bd8d63490eab6 3fffe82ab7b81d7f 59ee8572cead1a99 9d2bccda31823437 a76e88fa790269c3 a5a5a5a5a5a5a5a5 (63d153190e770593 c4e68855aac5c566 25ad9e3653ad6c12 61c5367b6f75c788 54b8d230c5781db2 2b0d1e957816acef 2c7c9649ec89cb75)*18 63d153190e770593 c4e68855aac5c566 25ad9e3653ad6c12 61c5367b6f75c788 54b8d230c5781db2}}
  - name: SPART, 19 by 128 of E2M1X2
    given:
      a0: 0x401
      a1: 65
      memory: {0x400: (a5)*1236}
      tiles:
        S37:
          dtype: E2M1X2
          shape: [32, 128]
          layout: NZ
          valid: [19, 128]
          repeat: true
          pad: 3
          initialized: 1111
          published: true
          rows: |
            -0.5 -3 0.5 -1 -1.5 3 6
            2 1.5 1 -0.5 -2 -1 -4
            0.5 3 2 -6 6 -3 1
            -1.5 -4 -0 -1 3 -6 2
            6 4 1.5 -3 -0.5 -0 3
    run: |
      BSTART.TSTORE.SPART E2M1X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0100
      BSTOP
    expect: {memory: {0x811: 3492ac4e23c9ea34 92ac4e23c9ea3492 ac4e23c9ea3492ac 4e23c9ea3492ac4e, 0x852: 51f4d712457f2d51 f4d712457f2d51f4 d712457f2d51f4d7 12457f2d51f4d712, 0x893: eba8f5b48e5a4feb a8f5b48e5a4feba8 f5b48e5a4feba8f5 b48e5a4feba8f5b4}}
  - name: local, 67 by 32 of E1M2X2
    given:
      a0: 0x41b
      a1: 17
      memory: {0x41a: (a5)*1140}
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [128, 64]
          layout: ZN
          pe_mask: 0010
          valid: [67, 32]
          repeat: true
          rows: |
            0.75 -1.25 1.5 -0.25 1 -0 1.75
            1.25 -0.75 0.75 -1.5 -1.25 1.5 -0.5
            -0.25 1 1.75 -1.75 1.25 -1.5 -0.75
            0.25 -0.5 -0 -1 1.5 -0.25 -1.75
            1.75 -1.25 1.25 0.75 0.5 -1 1.5
    run: |
      BSTART.TSTORE E1M2X2
      B.DATR ZN2ND, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x41b: (d39684376d4978d3 9684376d4978d396 a5b5e36d5a3bdea6 b5e36d5a3bdea6b5 e3a549f7e59b745f be49f7e59b745fbe 49f7a5a1c8961f8a 6cf9a1c8961f8a6c f9a1c8a5d735c276 5d236cd735c2765d 236cd735a5)*13 d39684376d4978d3 9684376d4978d396 a5b5e36d5a3bdea6 b5e36d5a3bdea6b5 e3}}
  - name: Shared, 3 by 512 of TF32
    given:
      a0: 0x454
      a1: 0x804
      memory_size: 8192
      memory: {0x450: (a5)*6160}
      tiles:
        S37:
          dtype: TF32
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          pad: 0x00000005
          initialized: 1111
          published: true
          rows: |
            snan 0x8d202000 0xf0f5e000 0xaed8e000 0x79b4c000 0x84404000 7.1e9
            0xa3a92000 0x5d6b2000 0x9e156000 0x17c06000 0x04416000 0x7c28e000 48.0625
            0x959c6000 4.4e-26 0xf1a9e000 -7.1e21 0x8d69a000 0xa97f0000 0x2ff5a000
    run: |
      BSTART.TSTORE TF32
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x454: (0020807f0020208d 00e0f5f000e0d8ae 00c0b47900404084 00a0d34f)*73 0020807fa5a5a5a5 (0020a9a300206b5d 0060159e0060c017 0060410400e0287c 00404042)*73 0020a9a3a5a5a5a5 (00609c9500e05915 00e0a9f10080c0e3 00a0698d00007fa9 00a0f52f)*73 00609c95}}
  - name: local, 259 by 1 of S64
    given:
      a0: 0x4a8
      a1: 16
      memory_size: 8192
      memory: {0x4a0: (a5)*4152}
      tiles:
        T#1:
          dtype: S64
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            0xb77482c27a44c226
            0x179b41571ef41f8d
            0x6297b1e75de54cd3
            0x4fddf6b8c0f85e58
            0x0f1fb2017f496313
    run: |
      BSTART.TSTORE S64
      B.DATR DN2ND, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4a8: (26c2447ac28274b7 a5a5a5a5a5a5a5a5 8d1ff41e57419b17 a5a5a5a5a5a5a5a5 d34ce55de7b19762 a5a5a5a5a5a5a5a5 585ef8c0b8f6dd4f a5a5a5a5a5a5a5a5 1363497f01b21f0f a5a5a5a5a5a5a5a5)*51 26c2447ac28274b7 a5a5a5a5a5a5a5a5 8d1ff41e57419b17 a5a5a5a5a5a5a5a5 d34ce55de7b19762 a5a5a5a5a5a5a5a5 585ef8c0b8f6dd4f}}
  - name: Shared, 19 by 32 of U64
    given:
      a0: 0x438
      a1: 0x108
      memory_size: 8192
      memory: {0x430: (a5)*5024}
      tiles:
        S37:
          dtype: U64
          shape: [32, 32]
          layout: ColumnMajor
          valid: [19, 32]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x389ef6a741bc3252 0x00af1ab4adf00741 0x33399407d9a2d008 0x772e757139976a08 0x1a11cb8474ee2da5 0x4c9c39f381976d1f 0x2f703ffdb955c620
            0x0699ed6636b7306a 0xe66cd46ea170819c 0x833f9b02cf81a542 0x22854fa93ed107db 0x4d49e566811c5c04 0xff79a7a562236593 0x58c65e672a5c091f
            0x86e399a24fc7e799 0x646b19cf7c529ff0 0xbf3f7180acf2b231 0x758a1a0096844d5a 0xd6acf16342659a64 0x14f23ff384eef99d 0x40771d25e18350e0
            0xb3d3b81c0a21cf79 0x7279dbe12e8f58be 0xc7d6e1c39eda06fd 0x8e1979fa0c763006 0x255100ebed5408c7 0x08b7da183c9b9d9b 0x7ee16cfb127d7216
            0x01ce3ee8caf419ec 0x8f0a1d23628183c9 0x595e5a9a132dedf0 0xb51b950140e0b8ba 0x8e7043fdf9d008d6 0xf357296f91a669fa 0xc48630ef0ece48f4
    run: |
      BSTART.TSTORE U64
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x438: ((5232bc41a7f69e38 4107f0adb41aaf00 08d0a2d907943933 086a973971752e77 a52dee7484cb111a 1f6d9781f3399c4c 20c655b9fd3f702f)*4 5232bc41a7f69e38 4107f0adb41aaf00 08d0a2d907943933 086a973971752e77 a5a5a5a5a5a5a5a5 (6a30b73666ed9906 9c8170a16ed46ce6 42a581cf029b3f83 db07d13ea94f8522 045c1c8166e5494d 93652362a5a779ff 1f095c2a675ec658)*4 6a30b73666ed9906 9c8170a16ed46ce6 42a581cf029b3f83 db07d13ea94f8522 a5a5a5a5a5a5a5a5 (99e7c74fa299e386 f09f527ccf196b64 31b2f2ac80713fbf 5a4d8496001a8a75 649a654263f1acd6 9df9ee84f33ff214 e05083e1251d7740)*4 99e7c74fa299e386 f09f527ccf196b64 31b2f2ac80713fbf 5a4d8496001a8a75 a5a5a5a5a5a5a5a5 (79cf210a1cb8d3b3 be588f2ee1db7972 fd06da9ec3e1d6c7 0630760cfa79198e c70854edeb005125 9b9d9b3c18dab708 16727d12fb6ce17e)*4 79cf210a1cb8d3b3 be588f2ee1db7972 fd06da9ec3e1d6c7 0630760cfa79198e a5a5a5a5a5a5a5a5 (ec19f4cae83ece01 c9838162231d0a8f f0ed2d139a5a5e59 bab8e04001951bb5 d608d0f9fd43708e fa69a6916f2957f3 f448ce0eef3086c4)*4 ec19f4cae83ece01 c9838162231d0a8f f0ed2d139a5a5e59 bab8e04001951bb5 a5a5a5a5a5a5a5a5)*3 (5232bc41a7f69e38 4107f0adb41aaf00 08d0a2d907943933 086a973971752e77 a52dee7484cb111a 1f6d9781f3399c4c 20c655b9fd3f702f)*4 5232bc41a7f69e38 4107f0adb41aaf00 08d0a2d907943933 086a973971752e77 a5a5a5a5a5a5a5a5 (6a30b73666ed9906 9c8170a16ed46ce6 42a581cf029b3f83 db07d13ea94f8522 045c1c8166e5494d 93652362a5a779ff 1f095c2a675ec658)*4 6a30b73666ed9906 9c8170a16ed46ce6 42a581cf029b3f83 db07d13ea94f8522 a5a5a5a5a5a5a5a5 (99e7c74fa299e386 f09f527ccf196b64 31b2f2ac80713fbf 5a4d8496001a8a75 649a654263f1acd6 9df9ee84f33ff214 e05083e1251d7740)*4 99e7c74fa299e386 f09f527ccf196b64 31b2f2ac80713fbf 5a4d8496001a8a75 a5a5a5a5a5a5a5a5 (79cf210a1cb8d3b3 be588f2ee1db7972 fd06da9ec3e1d6c7 0630760cfa79198e c70854edeb005125 9b9d9b3c18dab708 16727d12fb6ce17e)*4 79cf210a1cb8d3b3 be588f2ee1db7972 fd06da9ec3e1d6c7 0630760cfa79198e}}
  - name: Shared, 1021 by 1 of U32
    given:
      a0: 0x424
      a1: 8
      memory_size: 16384
      memory: {0x420: (a5)*8172}
      tiles:
        S37:
          dtype: U32
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0xf006edb1
            0xa1c2c4be
            0xba923f41
            0xa660fb33
            0x8dd8c377
    run: |
      BSTART.TSTORE U32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x424: (b1ed06f0a5a5a5a5 bec4c2a1a5a5a5a5 413f92baa5a5a5a5 33fb60a6a5a5a5a5 77c3d88da5a5a5a5)*204 b1ed06f0}}
  - name: Shared, 259 by 1 of S32
    given:
      a0: 0x45c
      a1: 8
      memory: {0x458: (a5)*2076}
      tiles:
        S37:
          dtype: S32
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x9a394d35
            0x6ee708a1
            0x579ec8cd
            0xce12dda9
            0x76fdefd3
    run: |
      BSTART.TSTORE S32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x45c: (354d399aa5a5a5a5 a108e76ea5a5a5a5 cdc89e57a5a5a5a5 a9dd12cea5a5a5a5 d3effd76a5a5a5a5)*51 354d399aa5a5a5a5 a108e76ea5a5a5a5 cdc89e57a5a5a5a5 a9dd12ce}}
  - name: SPART, 1 by 512 of U64
    given:
      a0: 0x418
      a1: 0x1008
      memory_size: 8192
      memory: {0x410: (a5)*4112}
      tiles:
        S37: {dtype: U64, shape: [1, 512], valid: [1, 512], repeat: true, rows: [0xd5b508fdce9930ed 0xf97b6b679ecf587a 0xeaac5eac9a2e8357 0x0d643187a103d7b7 0xe576b679d203a7df 0x24e968fd73a9ec4e 0xdc346c5cfa079547], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART U64
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x418: (ed3099cefd08b5d5 7a58cf9e676b7bf9 57832e9aac5eacea b7d703a18731640d dfa703d279b676e5 4eeca973fd68e924 479507fa5c6c34dc)*54 ed3099cefd08b5d5 7a58cf9e676b7bf9 57832e9aac5eacea b7d703a18731640d dfa703d279b676e5 4eeca973fd68e924}}
  - name: Shared, 67 by 67 of U4X2
    given:
      a0: 0x40d
      a1: 35
      memory: {0x40c: (a5)*2346}
      tiles:
        S37:
          dtype: U4X2
          shape: [128, 128]
          valid: [67, 67]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            13 10 6 7 1 2 12
            3 14 4 15 10 13 5
            11 7 1 2 12 3 9
            8 4 13 14 15 11 7
            3 1 5 6 12 10 2
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 67, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x40d: (ad7621dc6a17c2ad 7621dc6a17c2ad76 21dc6a17c2ad7621 dc6a17c2ad7621dc 6aa7a5e3f4da354e af5de3f4da354eaf 5de3f4da354eaf5d e3f4da354eaf5de3 f4da354eafa57b21 3cb917c2937b213c b917c2937b213cb9 17c2937b213cb917 c2937b213cb917a2 a548edbf87d4fe7b 48edbf87d4fe7b48 edbf87d4fe7b48ed bf87d4fe7b48edbf 87d4aea51365ac32 51c62a1365ac3251 c62a1365ac3251c6 2a1365ac3251c62a 1365ac3251a6a5)*13 ad7621dc6a17c2ad 7621dc6a17c2ad76 21dc6a17c2ad7621 dc6a17c2ad7621dc 6aa7a5e3f4da354e af5de3f4da354eaf 5de3f4da354eaf5d e3f4da354eaf5de3 f4da354eaf}}
  - name: local, 259 by 1 of FP32
    given:
      a0: 0x41c
      a1: 8
      memory: {0x418: (a5)*2076}
      tiles:
        T#1:
          dtype: FP32
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            3990314
            0x7a36fdde
            0x111d441e
            0xfd49d74c
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x41c: (0100807fa5a5a5a5 a88c734aa5a5a5a5 defd367aa5a5a5a5 1e441d11a5a5a5a5 4cd749fda5a5a5a5)*51 0100807fa5a5a5a5 a88c734aa5a5a5a5 defd367aa5a5a5a5 1e441d11}}
  - name: Shared, 19 by 259 of HiF4X2
    given:
      a0: 0x411
      a1: 0x83
      memory: {0x410: (a5)*2490}
      tiles:
        S37:
          dtype: HiF4X2
          shape: [32, 512]
          layout: ZN
          valid: [19, 259]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            -0.75 0.25 -1.5 1.5 0.5 -1.75 -1
            1 -0 1.75 -0.25 0.75 0.25 -0.75
            1.25 0.5 -1.25 1 -1.75 -0.25 1.75
            1.5 0.25 -1.5 0.75 -0.75 -1 -1.25
            -1.75 1.75 -0.25 1 0.5 -0 0.25
    run: |
      BSTART.TSTORE HiF4X2
      B.DATR ND2ZN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x411: ((1b6ef2bce126cf)*18 1b6ef2aca5849713 (4b7839b1849713)*18 aba5254d9f57d2f4 (79254d9f57d2f4)*17 79254d9fa7a5163e (cb6de1b3dc163e)*18 cbada57f4982f197 (24187f4982f197)*17 24187f4982a1a5)*3 (1b6ef2bce126cf)*18 1b6ef2aca5849713 (4b7839b1849713)*18 aba5254d9f57d2f4 (79254d9f57d2f4)*17 79254d9fa7a5163e (cb6de1b3dc163e)*18 cbad}}
  - name: Shared, 61 by 131 of S4X2
    given:
      a0: 0x40d
      a1: 67
      memory_size: 8192
      memory: {0x40c: (a5)*4088}
      tiles:
        S37:
          dtype: S4X2
          shape: [64, 256]
          layout: NZ
          valid: [61, 131]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            1 -7 -8 -6 -2 4 6
            3 -1 -3 1 5 -5 -8
            -4 4 6 -2 3 -3 -7
            5 2 1 4 6 -2 -6
            -1 -8 5 -7 -4 1 -3
    run: |
      BSTART.TSTORE S4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 61, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x40d: (91a84e1689ea6491 a84e1689ea6491a8 4e1689ea6491a84e 1689ea6491a84e16 89ea6491a84e1689 ea6491a84e1689ea 6491a84e1689ea64 91a84e1689ea6491 a8aea5f31db538df 518bf31db538df51 8bf31db538df518b f31db538df518bf3 1db538df518bf31d b538df518bf31db5 38df518bf31db538 df518bf31db538df 518bf31da5a54ce6 d3c9643e9d4ce6d3 c9643e9d4ce6d3c9 643e9d4ce6d3c964 3e9d4ce6d3c9643e 9d4ce6d3c9643e9d 4ce6d3c9643e9d4c e6d3c9643e9d4ce6 d3c9643e9d4ce6a3 a52541e65a1264ae 2541e65a1264ae25 41e65a1264ae2541 e65a1264ae2541e6 5a1264ae2541e65a 1264ae2541e65a12 64ae2541e65a1264 ae2541e65a1264ae 2541a6a58f951cfd 58c9d18f951cfd58 c9d18f951cfd58c9 d18f951cfd58c9d1 8f951cfd58c9d18f 951cfd58c9d18f95 1cfd58c9d18f951c fd58c9d18f951cfd 58c9d18f95aca5)*12 91a84e1689ea6491 a84e1689ea6491a8 4e1689ea6491a84e 1689ea6491a84e16 89ea6491a84e1689 ea6491a84e1689ea 6491a84e1689ea64 91a84e1689ea6491 a8ae}}
  - name: CUBE, 259 by 3 of U16
    given:
      a0: 0x416
      a1: 8
      memory: {0x414: (a5)*2074}
      tiles:
        T#1:
          dtype: U16
          shape: [264, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [259, 3]
          repeat: true
          rows: |
            63833 38004 9301
            25901 9407 30508
            33249 61243 33617
            11773 64258 19266
            5386 9364 21040
    run: |
      BSTART.TSTORE U16
      B.DATR N82ND, Min
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x416: (59f974945524a5a5 2d65bf242c77a5a5 e1813bef5183a5a5 fd2d02fb424ba5a5 0a1594243052a5a5)*51 59f974945524a5a5 2d65bf242c77a5a5 e1813bef5183a5a5 fd2d02fb424b}}
  - name: CUBE, 61 by 19 of E3M2
    given:
      a0: 0x415
      a1: 20
      memory: {0x414: (a5)*1221}
      tiles:
        T#1:
          dtype: E3M2
          shape: [64, 24]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [61, 19]
          repeat: true
          rows: |
            0.375 -14 -20 1.5 16 -0.1875 -8
            -2.5 -4 3 -16 -0.0625 14 0.375
            0.625 1.75 3.5 -20 -0.5 -0 0.875
            0.4375 5 -2 -0.375 -0.125 -0.875 -24
            0.375 -1.75 -4 -0.0625 5 -0.625 0.625
    run: |
      BSTART.TSTORE E3M2
      B.DATR N82ND, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x415: (063b3d0e1c233806 3b3d0e1c2338063b 3d0e1ca53134123c 211b063134123c21 1b063134123c21a5 090f133d28200b09 0f133d28200b090f 133d28a507153026 222b3e0715302622 2b3e0715302622a5 062f342115290906 2f3421152909062f 342115a5)*12 063b3d0e1c233806 3b3d0e1c2338063b 3d0e1c}}
  - name: CUBE, 19 by 128 of E4M3
    given:
      a0: 0x401
      a1: 0x81
      memory: {0x400: (a5)*2452}
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 128]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [19, 128]
          repeat: true
          rows: |
            0.40625 0.018 -20 -0.75 0.9375 0x90 0.5
            3 6 0x15 -320 0x8c -32 16
            0x81 -15 13 96 0.15625 4.5 -2.75
            88 0x12 -1 -0.021 0.03125 -5 -60
            240 0.4375 0.1875 0x92 120 -48 0x95
    run: |
      BSTART.TSTORE E4M3
      B.DATR M322ND, Null
      C.B.DIMI 128, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x401: ((2d09dab4379030)*18 2d09a5444c15fa8c (e058444c15fa8c)*17 e058444ca581d755 (6c2249c381d755)*17 6c2249c381d7a56b (12b88b10cae76b)*18 12a5772e24926fe4 (95772e24926fe4)*17 95772ea5)*3 (2d09dab4379030)*18 2d09a5444c15fa8c (e058444c15fa8c)*17 e058444ca581d755 (6c2249c381d755)*17 6c2249c381d7a56b (12b88b10cae76b)*18 12}}
  - name: SPART, 67 by 19 of E2M3
    given:
      a0: 0x415
      a1: 20
      memory: {0x414: (a5)*1341}
      tiles:
        S37:
          dtype: E2M3
          shape: [128, 32]
          layout: NZ
          valid: [67, 19]
          repeat: true
          pad: 0.625
          initialized: 1111
          published: true
          rows: |
            0.125 -7.5 3 -5.5 1.875 -3.75 -0.125
            -1.75 -3.5 7.5 -7.5 -1.25 6.5 1.25
            1.625 0.75 4 7 -5 -3.5 1.5
            0.25 -0.75 -0.5 1.375 1.75 3 0.75
            1.875 -3.25 -1.875 -0.25 0.875 -3 1.25
    run: |
      BSTART.TSTORE.SPART E2M3
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1100
      BSTOP
    expect: {memory: {0x415: (013f143b0f372101 3f143b0f3721013f 143b0fa52e361f3f 2a1d0a2e361f3f2a 1d0a2e361f3f2aa5 0d06181e3a360c0d 06181e3a360c0d06 181e3aa50226240b 0e14060226240b0e 14060226240b0ea5 0f352f2207340a0f 352f2207340a0f35 2f2207a5)*12 013f143b0f372101 3f143b0f3721013f 143b0fa52e361f3f 2a1d0a2e361f3f2a 1d0a2e361f3f2aa5 0d06181e3a360c0d 06181e3a360c0d06 181e3aa50226240b 0e14060226240b0e 14060226240b0e}}
  - name: local, 61 by 19 of FP16
    given:
      a0: 0x422
      a1: 40
      memory: {0x420: (a5)*2442}
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 32]
          pe_mask: 0100
          valid: [61, 19]
          repeat: true
          rows: |
            snan 0x52bf -4520 0x0236 3876 -0.1148 6904
            0.04425 -6.24 1.634 0x8146 -6400 0x972e 154.25
            -15272 0xa2fd 0x7f45 -8.51 12.25 31.875 34.6875
            -14.67 1211 0x08db -440 291.25 3.90625 -1658
            -4212 0x8398 0x8efd -0.999 7.4e-6 0xa832 800.5
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x422: (017cbf526aec3602 926b59afbe6e017c bf526aec3602926b 59afbe6e017cbf52 6aec3602926ba5a5 aa293dc6893e4681 40ee2e97d258aa29 3dc6893e468140ee 2e97d258aa293dc6 893e468140eea5a5 75f3fda2457f41c8 204af84f565075f3 fda2457f41c8204a f84f565075f3fda2 457f41c8204aa5a5 56cbbb64db08e0de 8d5cd0437ae656cb bb64db08e0de8d5c d0437ae656cbbb64 db08e0de8d5ca5a5 1dec9883fd8efebb 7c0032a841621dec 9883fd8efebb7c00 32a841621dec9883 fd8efebb7c00a5a5)*12 017cbf526aec3602 926b59afbe6e017c bf526aec3602926b 59afbe6e017cbf52 6aec3602926b}}
  - name: SPART, 61 by 67 of E5M2
    given:
      a0: 0x40f
      a1: 68
      memory_size: 8192
      memory: {0x40e: (a5)*4149}
      tiles:
        S37:
          dtype: E5M2
          shape: [64, 128]
          layout: NZ
          valid: [61, 67]
          repeat: true
          pad: 8e-5
          initialized: 1111
          published: true
          rows: |
            snan 14 -1.25 0.0007 -40960 0xad -1536
            -640 7168 0xa5 -5e-5 -24576 0x89 0x9e
            0xb3 -1536 0xa1 0.03125 0x29 0.25 0.15625
            -224 24576 -0.0006 0.0012 -1024 2048 32
            -8 0x98 -5120 0.0005 0xab 6e-5 256
    run: |
      BSTART.TSTORE.SPART E5M2
      B.DATR ND2NZ, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0001
      BSTOP
    expect: {}
  - name: SPART, 61 by 35 of BF16
    given:
      a0: 0x40e
      a1: 72
      memory_size: 8192
      memory: {0x40c: (a5)*4394}
      tiles:
        S37:
          dtype: BF16
          shape: [64, 64]
          layout: ColumnMajor
          valid: [61, 35]
          repeat: true
          pad: 5e-40
          initialized: 1111
          published: true
          rows: |
            snan 0x6919 -2.9e31 0xe31a 0xe0af 0x65fd 5.1e36
            147456 0x8b4c -680 0xac2c 2.8e16 0xc077 1.63e33
            0xae1a -33.5 0x3a7d 0x2444 1.02e32 0x9fe0 0xa5d5
            0x0199 6.16e13 -6.9e25 0x2b7c 0x1a8d 0xa387 0x2249
            0x2ade -2.4e17 0x9b57 -8.4e34 -2.53e7 5408 -30464
    run: |
      BSTART.TSTORE.SPART BF16
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x40e: ((817f1969b7f31ae3 afe0fd65767c)*5 a5a510484c8b2ac4 2cacc75a77c0a176 10484c8b2ac42cac c75a77c0a1761048 4c8b2ac42cacc75a 77c0a17610484c8b 2ac42cacc75a77c0 a17610484c8b2ac4 2cacc75a77c0a176 a5a51aae06c27d3a 4424a174e09fd5a5 1aae06c27d3a4424 a174e09fd5a51aae 06c27d3a4424a174 e09fd5a51aae06c2 7d3a4424a174e09f d5a51aae06c27d3a 4424a174e09fd5a5 a5a59901605664ea 7c2b8d1a87a34922 9901605664ea7c2b 8d1a87a349229901 605664ea7c2b8d1a 87a3492299016056 64ea7c2b8d1a87a3 49229901605664ea 7c2b8d1a87a34922 a5a5de2a55dc579b 81f9c1cba945eec6 de2a55dc579b81f9 c1cba945eec6de2a 55dc579b81f9c1cb a945eec6de2a55dc 579b81f9c1cba945 eec6de2a55dc579b 81f9c1cba945eec6 a5a5)*12 (817f1969b7f31ae3 afe0fd65767c)*5}}
  - name: Shared, 259 by 8 of U8
    given:
      a0: 0x41d
      a1: 9
      memory: {0x41c: (a5)*2332}
      tiles:
        S37:
          dtype: U8
          shape: [512, 8]
          valid: [259, 8]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            39 255 95 192 97 60 200
            65 40 241 245 196 243 130
            70 152 124 115 218 74 181
            166 225 161 187 85 219 132
            146 81 154 185 22 179 184
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x41d: (27ff5fc0613cc827 a54128f1f5c4f382 41a546987c73da4a b546a5a6e1a1bb55 db84a6a592519ab9 16b3b892a5)*51 27ff5fc0613cc827 a54128f1f5c4f382 41a546987c73da4a b546a5a6e1a1bb55 db84a6}}
  - name: CUBE, 259 by 8 of U16
    given:
      a0: 0x40a
      a1: 18
      memory_size: 8192
      memory: {0x408: (a5)*4664}
      tiles:
        T#1:
          dtype: U16
          shape: [264, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [259, 8]
          repeat: true
          rows: |
            57719 16074 9528 35090 59617 50862 11793
            14928 3105 61689 18905 20204 2810 21428
            42000 1221 55083 60360 63033 18238 45442
            17514 27901 49761 40207 63999 10045 23090
            38174 264 26363 31358 25312 59066 47240
    run: |
      BSTART.TSTORE U16
      B.DATR N82ND, Max
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x40a: (77e1ca3e38251289 e1e8aec6112e77e1 a5a5503a210cf9f0 d949ec4efa0ab453 503aa5a510a4c504 2bd7c8eb39f63e47 82b110a4a5a56a44 fd6c61c20f9dfff9 3d27325a6a44a5a5 1e950801fb667e7a e062bae688b81e95 a5a5)*51 77e1ca3e38251289 e1e8aec6112e77e1 a5a5503a210cf9f0 d949ec4efa0ab453 503aa5a510a4c504 2bd7c8eb39f63e47 82b110a4a5a56a44 fd6c61c20f9dfff9 3d27325a6a44}}
  - name: Shared, 67 by 35 of S8
    given:
      a0: 0x415
      a1: 36
      memory: {0x414: (a5)*2413}
      tiles:
        S37:
          dtype: S8
          shape: [128, 64]
          layout: ZN
          valid: [67, 35]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            122 72 15 -28 50 -121 -71
            100 -87 -72 -1 61 16 82
            -16 13 92 109 -82 -126 94
            57 119 -92 56 117 59 44
            1 105 -94 -44 63 89 31
    run: |
      BSTART.TSTORE S8
      B.DATR ND2ZN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x415: (7a480fe43287b97a 480fe43287b97a48 0fe43287b97a480f e43287b97a480fe4 3287b9a564a9b8ff 3d105264a9b8ff3d 105264a9b8ff3d10 5264a9b8ff3d1052 64a9b8ff3d1052a5 f00d5c6dae825ef0 0d5c6dae825ef00d 5c6dae825ef00d5c 6dae825ef00d5c6d ae825ea53977a438 753b2c3977a43875 3b2c3977a438753b 2c3977a438753b2c 3977a438753b2ca5 0169a2d43f591f01 69a2d43f591f0169 a2d43f591f0169a2 d43f591f0169a2d4 3f591fa5)*13 7a480fe43287b97a 480fe43287b97a48 0fe43287b97a480f e43287b97a480fe4 3287b9a564a9b8ff 3d105264a9b8ff3d 105264a9b8ff3d10 5264a9b8ff3d1052 64a9b8ff3d1052}}
  - name: SPART, 61 by 32 of BF16
    given:
      a0: 0x40a
      a1: 66
      memory_size: 8192
      memory: {0x408: (a5)*4028}
      tiles:
        S37:
          dtype: BF16
          shape: [64, 32]
          layout: ColumnMajor
          valid: [61, 32]
          repeat: true
          pad: 5e-40
          initialized: 1111
          published: true
          rows: |
            snan 0x2209 -2.4e7 8.66e26 6.1e-22 142336 0xd9c2
            -5.95e7 0xe746 0x14d3 -3.4e11 0xfdd2 0x0d58 0x9387
            6.65e13 8.1e-21 0xfa18 0x21d6 -8.5e35 0xe15e -284672
            0x4029 0x2ee7 0x0420 -2.4e24 0xf1ec 0xac8a 1.4e-9
            4.87e-8 0xb5af 1e11 1.414 0x1e43 0xb3e3 0x8e88
    run: |
      BSTART.TSTORE.SPART BF16
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0100
      BSTOP
    expect: {memory: {0x41a: (0922b7cb336c381c 0b48c2d9817f0922 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a546e7d3149ed2 d2fd580d879363cc 46e7a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5191e18fa d62124fb5ee18bc8 7256191ea5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5e72e 2004fee7ecf18aac c0302940e72ea5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 afb5ba51b53f431e e3b3888e5133afb5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5)*12 0922b7cb336c381c 0b48c2d9817f0922}}
  - name: CUBE, 3 by 259 of S16
    given:
      a0: 0x406
      a1: 0x208
      memory: {0x404: (a5)*1562}
      tiles:
        T#1:
          dtype: S16
          shape: [8, 264]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [3, 259]
          repeat: true
          rows: |
            -3445 25630 32142 -17777 -9521 -2739 -2658
            19479 30076 -7823 30616 381 -12758 15752
            -19580 -9112 -12144 12720 1716 19614 -10991
    run: |
      BSTART.TSTORE S16
      B.DATR N82ND, Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x406: (8bf21e648e7d8fba cfda4df59ef5)*37 a5a5174c7c7571e1 (98777d012ace883d 174c7c7571e1)*36 98777d012ace883d a5a584b368dc90d0 (b031b4069e4c11d5 84b368dc90d0)*36 b031b4069e4c11d5}}
  - name: local, 3 by 259 of S32
    given:
      a0: 0x40c
      a1: 0x410
      memory_size: 8192
      memory: {0x408: (a5)*3124}
      tiles:
        T#1:
          dtype: S32
          shape: [4, 512]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [3, 259]
          repeat: true
          rows: |
            0xd7dbcfad 0xcdc0ef89 0x55b2dfb2 0x4527ddf4 0xb9a9e01b 0xc972b067 0x612db594
            0xa13117ac 0x601eecd5 0xb8b054bb 0x8a671f39 0x7139c028 0x8f34ad70 0x1d9a974c
            0xdba9a62b 0x6f80c37b 0x906ac5e3 0xabc0812c 0x188b68ef 0x660ec736 0x79fabedc
    run: |
      BSTART.TSTORE S32
      B.DATR DN2ND, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x40c: (adcfdbd789efc0cd b2dfb255f4dd2745 1be0a9b967b072c9 94b52d61)*37 a5a5a5a5ac1731a1 (d5ec1e60bb54b0b8 391f678a28c03971 70ad348f4c979a1d ac1731a1)*36 d5ec1e60bb54b0b8 391f678a28c03971 70ad348f4c979a1d a5a5a5a52ba6a9db (7bc3806fe3c56a90 2c81c0abef688b18 36c70e66dcbefa79 2ba6a9db)*36 7bc3806fe3c56a90 2c81c0abef688b18 36c70e66dcbefa79}}
  - name: local, 67 by 32 of HiF8
    given:
      a0: 0x419
      a1: 33
      memory: {0x418: (a5)*2212}
      tiles:
        T#1:
          dtype: HiF8
          shape: [128, 32]
          layout: NZ
          pe_mask: 0010
          valid: [67, 32]
          repeat: true
          rows: |
            9e-5 0.34375 -112 1024 0xd1 112 -1536
            -0.003 -2.25 0.003 0xdd -112 192 0.9375
            16 -3e-5 9e-5 7.5 0x56 1e-6 0.5625
            0x5e 0xb9 -0.0015 -13 32768 -0.5625 -9
            0xb1 0.125 0.75 192 -80 0.15625 0.0015
    run: |
      BSTART.TSTORE HiF8
      B.DATR NZ2ND, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x419: (7d33cb64d14be57d 33cb64d14be57d33 cb64d14be57d33cb 64d14be57d33cb64 a5f39173ddcb4e1f f39173ddcb4e1ff3 9173ddcb4e1ff391 73ddcb4e1ff39173 dda540fe7d275603 1940fe7d27560319 40fe7d2756031940 fe7d2756031940fe 7d27a55eb9f5ad6e 99a95eb9f5ad6e99 a95eb9f5ad6e99a9 5eb9f5ad6e99a95e b9f5ada5b1381c4e c93a75b1381c4ec9 3a75b1381c4ec93a 75b1381c4ec93a75 b1381c4ea5)*13 7d33cb64d14be57d 33cb64d14be57d33 cb64d14be57d33cb 64d14be57d33cb64 a5f39173ddcb4e1f f39173ddcb4e1ff3 9173ddcb4e1ff391 73ddcb4e1ff39173 dd}}
  - name: Shared, 1 by 259 of S64
    given:
      a0: 0x488
      a1: 0x820
      memory: {0x480: (a5)*2088}
      tiles:
        S37: {dtype: S64, shape: [1, 512], valid: [1, 259], repeat: true, rows: [0xbefb33a76f94af6f 0xab5276bc3f04336f 0xff9bcb3d743dff0f 0x44c028bd93ba6e00 0xdfeac4e705d08ceb 0xc45c03bef38c80b1 0xbd77f59b1b65f8eb], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE S64
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x488: (6faf946fa733fbbe 6f33043fbc7652ab 0fff3d743dcb9bff 006eba93bd28c044 eb8cd005e7c4eadf b1808cf3be035cc4 ebf8651b9bf577bd)*37}}
  - name: Shared, 259 by 1 of HF32
    given:
      a0: 0x41c
      a1: 8
      memory: {0x418: (a5)*2076}
      tiles:
        S37:
          dtype: HF32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 0x00000005
          initialized: 1111
          published: true
          rows: |
            snan
            0xa69f8000
            0x02a68000
            0xd7188000
            0x53ac6000
    run: |
      BSTART.TSTORE HF32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x41c: (0010807fa5a5a5a5 00809fa6a5a5a5a5 0080a602a5a5a5a5 008018d7a5a5a5a5 0060ac53a5a5a5a5)*51 0010807fa5a5a5a5 00809fa6a5a5a5a5 0080a602a5a5a5a5 008018d7}}
  - name: local, 1 by 256 of U64
    given:
      a0: 0x4e8
      a1: 0x808
      memory: {0x4e0: (a5)*2064}
      tiles:
        T#1: {dtype: U64, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [0xcb724d647ff8d683 0x5daa3aa7409783b9 0x3e233dec5d57feca 0xfc41b13b838ff51f 0x98c957a5d6a8119e 0xd04ad62625f03b44 0x60621ac61d856855]}
    run: |
      BSTART.TSTORE U64
      B.DATR DN2ND, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4e8: (83d6f87f644d72cb b9839740a73aaa5d cafe575dec3d233e 1ff58f833bb141fc 9e11a8d6a557c998 443bf02526d64ad0 5568851dc61a6260)*36 83d6f87f644d72cb b9839740a73aaa5d cafe575dec3d233e 1ff58f833bb141fc}}
  - name: Shared, 259 by 1 of FP64
    given:
      a0: 0x4f8
      a1: 16
      memory_size: 8192
      memory: {0x4f0: (a5)*4152}
      tiles:
        S37:
          dtype: FP64
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 0x0000000000000005
          initialized: 1111
          published: true
          rows: |
            snan
            0xd78bfe0642f0f64a
            0x834fe3cdc64d1371
            0x604c720169d45b0e
            0x5729bfb4b54a948a
    run: |
      BSTART.TSTORE FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x4f8: (010000000000f07f a5a5a5a5a5a5a5a5 4af6f04206fe8bd7 a5a5a5a5a5a5a5a5 71134dc6cde34f83 a5a5a5a5a5a5a5a5 0e5bd46901724c60 a5a5a5a5a5a5a5a5 8a944ab5b4bf2957 a5a5a5a5a5a5a5a5)*51 010000000000f07f a5a5a5a5a5a5a5a5 4af6f04206fe8bd7 a5a5a5a5a5a5a5a5 71134dc6cde34f83 a5a5a5a5a5a5a5a5 0e5bd46901724c60}}
  - name: local, 1 by 512 of FP64
    given:
      a0: 0x418
      a1: 0x1008
      memory_size: 8192
      memory: {0x410: (a5)*4112}
      tiles:
        T#1: {dtype: FP64, shape: [1, 512], pe_mask: 0010, valid: [1, 512], repeat: true, rows: [snan 0xdfe77048fade0c06 0xfbc2bc8541c66c3d 0x0f87dd6d07ab77e4 0x6838c790030e8691 0xbb209e06b79f8b0a 0x90e630970b6d4a54]}
    run: |
      BSTART.TSTORE FP64
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x418: (010000000000f07f 060cdefa4870e7df 3d6cc64185bcc2fb e477ab076ddd870f 91860e0390c73868 0a8b9fb7069e20bb 544a6d0b9730e690)*73 010000000000f07f}}
  - name: CUBE, 1 by 512 of TF32
    given:
      a0: 0x404
      a1: 0x804
      memory: {0x400: (a5)*2056}
      tiles:
        T#1: {dtype: TF32, shape: [4, 512], layout: CUBE_N8, pe_mask: 1100, valid: [1, 512], repeat: true, rows: [snan 0x02464000 0x27822000 0xd9cd4000 0xfa172000 0x7acfe000 0x19ede000]}
    run: |
      BSTART.TSTORE TF32
      B.DATR N82ND, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x404: (0020807f00404602 002082270040cdd9 002017fa00e0cf7a 00e0ed19)*73 0020807f}}
  - name: local, 1 by 259 of U32
    given:
      a0: 0x45c
      a1: 0x410
      memory: {0x458: (a5)*1044}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [0x130cbc5a 0x40ca1a01 0xa602caab 0x7479394e 0x126d66ea 0x0753faea 0xcdc94cee]}
    run: |
      BSTART.TSTORE U32
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x45c: (5abc0c13011aca40 abca02a64e397974 ea666d12eafa5307 ee4cc9cd)*37}}
  - name: SPART, 1 by 256 of S64
    given:
      a0: 0x458
      a1: 0x808
      memory: {0x450: (a5)*2064}
      tiles:
        S37: {dtype: S64, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0x0e5a4d40fa5b7660 0x2fe30fee66703f17 0x14d3ff29bc7d4212 0x9840056abbe8a122 0xbe436a3141373b43 0x654020a13d6bad30 0xdc8fa4017e755ae2], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART S64
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1000
      BSTOP
    expect: {memory: {0x458: (60765bfa404d5a0e 173f7066ee0fe32f 12427dbc29ffd314 22a1e8bb6a054098 433b3741316a43be 30ad6b3da1204065 e25a757e01a48fdc)*9 60765bfa404d5a0e}}
  - name: CUBE, 3 by 259 of FP32
    given:
      a0: 0x454
      a1: 0x410
      memory_size: 8192
      memory: {0x450: (a5)*3124}
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 264]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [3, 259]
          repeat: true
          rows: |
            snan 0x35341cdb 0x277940c8 0x3d5c7648 0x851ea870 0xc9f86cbc 0x12884ac7
            0xc4b90e51 0x587dc375 0xa9b6c57a 0x48bd7da7 0xba46e46b 0x9858c319 0x2bbb90bf
            0x149ce0bd 0x3daf864e 0x84362404 0x75a6a42f 0x2e1666a6 0xff938c60 0xc849b8b9
    run: |
      BSTART.TSTORE FP32
      B.DATR N82ND, Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x454: (0100807fdb1c3435 c840792748765c3d 70a81e85bc6cf8c9 c74a8812)*37 a5a5a5a5510eb9c4 (75c37d587ac5b6a9 a77dbd486be446ba 19c35898bf90bb2b 510eb9c4)*36 75c37d587ac5b6a9 a77dbd486be446ba 19c35898bf90bb2b a5a5a5a5bde09c14 (4e86af3d04243684 2fa4a675a666162e 608c93ffb9b849c8 bde09c14)*36 4e86af3d04243684 2fa4a675a666162e 608c93ffb9b849c8}}
  - name: Shared, 259 by 1 of U64
    given:
      a0: 0x418
      a1: 16
      memory_size: 8192
      memory: {0x410: (a5)*4152}
      tiles:
        S37:
          dtype: U64
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x37624be455e6286f
            0x326dcc682fb694c1
            0xfcd79f8a8312968a
            0xb9036fc65b266929
            0xaf5fe6906021a3ff
    run: |
      BSTART.TSTORE U64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x418: (6f28e655e44b6237 a5a5a5a5a5a5a5a5 c194b62f68cc6d32 a5a5a5a5a5a5a5a5 8a9612838a9fd7fc a5a5a5a5a5a5a5a5 2969265bc66f03b9 a5a5a5a5a5a5a5a5 ffa3216090e65faf a5a5a5a5a5a5a5a5)*51 6f28e655e44b6237 a5a5a5a5a5a5a5a5 c194b62f68cc6d32 a5a5a5a5a5a5a5a5 8a9612838a9fd7fc a5a5a5a5a5a5a5a5 2969265bc66f03b9}}
  - name: Shared, 13 by 1 of U16
    given:
      a0: 0x41e
      a1: 4
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: U16
          shape: [16, 16]
          layout: ZN
          pad: 5
          initialized: 1111
          published: true
          rows: |
            12826
            43278
            50937
            4479
            10624
            12826
            43278
            50937
            4479
            10624
            12826
            43278
            50937
    run: |
      BSTART.TSTORE U16
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x41e: 1a32a5a50ea9a5a5 f9c6a5a57f11a5a5 8029a5a51a32a5a5 0ea9a5a5f9c6a5a5 7f11a5a58029a5a5 1a32a5a50ea9a5a5 f9c6}}
  - name: SPART, 13 by 35 of E1M2X2
    given:
      a0: 0x411
      a1: 19
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: E1M2X2
          shape: [16, 64]
          layout: NZ
          valid: [13, 35]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            0.5 -1.25 -0.75 -0.25 -1.5 1.5 0.25
            1 -0.5 -1.75 -0 0.5 1.25 -1.25
            -1.5 1.75 -0.25 0.75 1 -0 -0.5
            -1.75 -1 0.25 -0.75 0.5 1.5 -1.25
            -1.5 1.75 0.75 -1 -1.75 1.25 -0
    run: |
      BSTART.TSTORE.SPART E1M2X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1100
      BSTOP
    expect: {memory: {0x411: d29b6e21bde916d2 9b6e21bde916d29b 6ea1a5a48f524dfa 28d5a48f524dfa28 d5a48f52ada57e39 84ea9743a87e3984 ea9743a87e3984aa a5cfb162fd1c2bd6 cfb162fd1c2bd6cf b162ada57ec35fe8 37fc857ec35fe837 fc857ec35fa8a5d2 9b6e21bde916d29b 6e21bde916d29b6e a1a5a48f524dfa28 d5a48f524dfa28d5 a48f52ada57e3984 ea9743a87e3984ea 9743a87e3984aa}}
  - name: local, 1 by 32 of S4X2
    given:
      a0: 0x411
      a1: 17
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: S4X2, shape: [16, 64], layout: ZN, pe_mask: 1000, valid: [1, 32], repeat: true, rows: [-7 2 1 4 7 -8 -6]}
    run: |
      BSTART.TSTORE S4X2
      B.DATR ZN2ND, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x411: 2941879a1274a829 41879a1274a82941}}
  - name: local, 1 by 64 of HiF4X2
    given:
      a0: 0x405
      a1: 33
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: HiF4X2, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [0.75 -1 -0.25 1 1.25 1.75 -1.75]}
    run: |
      BSTART.TSTORE HiF4X2
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x405: c349753f9c54f7c3 49753f9c54f7c349 753f9c54f7c34975 3f9c54f7c349753f}}
  - name: CUBE, 3 by 19 of E4M3
    given:
      a0: 0x403
      a1: 20
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 24]
          layout: CUBE_M16
          valid: [3, 19]
          repeat: true
          rows: |
            0x12 -288 0x90 0.375 -176 -30 14
            -7.5 -18 0.34375 60 -0.5 -36 -8
            160 -13 -26 20 -192 40 32
    run: |
      BSTART.TSTORE E4M3
      B.DATR M162ND, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x403: 12f9902cf3df5612 f9902cf3df5612f9 902cf3a5cfd92b67 b0e1d0cfd92b67b0 e1d0cfd92b67b0a5 72d5dd5af4626072 d5dd5af4626072d5 dd5af4}}
  - name: local, 67 by 1 of E3M2
    given:
      a0: 0x419
      a1: 2
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E3M2
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            -7
            8
            -1
            -0.875
            7
    run: |
      BSTART.TSTORE E3M2
      B.DATR DN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x419: 37a518a52ca52ba5 17a537a518a52ca5 2ba517a537a518a5 2ca52ba517a537a5 18a52ca52ba517a5 37a518a52ca52ba5 17a537a518a52ca5 2ba517a537a518a5 2ca52ba517a537a5 18a52ca52ba517a5 37a518a52ca52ba5 17a537a518a52ca5 2ba517a537a518a5 2ca52ba517a537a5 18a52ca52ba517a5 37a518a52ca52ba5 17a537a518}}
  - name: SPART, 13 by 128 of U4X2
    given:
      a0: 0x407
      a1: 65
      memory: {0x406: (a5)*846}
      tiles:
        S37:
          dtype: U4X2
          shape: [16, 128]
          layout: NZ
          valid: [13, 128]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            14 4 10 7 1 3 11
            12 13 8 4 14 10 5
            1 7 2 3 6 8 12
            15 11 13 10 7 14 3
            2 4 9 8 1 11 12
    run: |
      BSTART.TSTORE.SPART U4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0100
      BSTOP
    expect: {memory: {0x60f: bfade7f3db7a3ebf ade7f3db7a3ebfad e7f3db7a3ebfade7 f3db7a3ebfade7f3, 0x650: 4289b12c9418cb42 89b12c9418cb4289 b12c9418cb4289b1 2c9418cb4289b12c, 0x691: 4e7a31eba417b34e 7a31eba417b34e7a 31eba417b34e7a31 eba417b34e7a31eb, 0x6d2: dc48aec58de45adc 48aec58de45adc48 aec58de45adc48ae c58de45adc48aec5, 0x713: 7132861c2763c871 32861c2763c87132 861c2763c8713286 1c2763c87132861c}}
  - name: SPART, 1 by 259 of U8
    given:
      a0: 0x403
      a1: 0x104
      memory: {0x402: (a5)*261}
      tiles:
        S37: {dtype: U8, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [224 103 127 7 136 150 101], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART U8
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0001
      BSTOP
    expect: {}
  - name: local, 19 by 1 of E8M0
    given:
      a0: 0x417
      a1: 2
      memory: {0x416: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 32]
          layout: NZ
          pe_mask: 0100
          rows: |
            9e-10
            1e-22
            3e11
            4e-12
            3e-11
            9e-10
            1e-22
            3e11
            4e-12
            3e-11
            9e-10
            1e-22
            3e11
            4e-12
            3e-11
            9e-10
            1e-22
            3e11
            4e-12
    run: |
      BSTART.TSTORE E8M0
      B.DATR NZ2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x417: 61a536a5a5a559a5 5ca561a536a5a5a5 59a55ca561a536a5 a5a559a55ca561a5 36a5a5a559}}
  - name: Shared, 259 by 1 of E5M2
    given:
      a0: 0x419
      a1: 2
      memory: {0x418: (a5)*519}
      tiles:
        S37:
          dtype: E5M2
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 8e-5
          initialized: 1111
          published: true
          rows: |
            snan
            0x94
            0x18
            0.0005
            8
    run: |
      BSTART.TSTORE E5M2
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x419: (7da594a518a510a5 48a5)*51 7da594a518a510}}
  - name: Shared, 3 by 131 of E2M1X2
    given:
      a0: 0x41f
      a1: 67
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37:
          dtype: E2M1X2
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          pad: 3
          initialized: 1111
          published: true
          rows: |
            2 -1.5 -0 0.5 -0.5 3 -4
            1 -2 -3 -6 6 4 -0.5
            3 2 0.5 1.5 1 -6 -0
    run: |
      BSTART.TSTORE E2M1X2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x41f: b418594e8b91e5b4 18594e8b91e5b418 594e8b91e5b41859 4e8b91e5b418594e 8b91e5b418594e8b 91e5b418594e8b91 e5b418594e8b91e5 b418594e8b91e5b4 18a9a5c2fd6729dc 7f96c2fd6729dc7f 96c2fd6729dc7f96 c2fd6729dc7f96c2 fd6729dc7f96c2fd 6729dc7f96c2fd67 29dc7f96c2fd6729 dc7f96c2fd6729dc 7f96c2fda7a54531 f25814238f4531f2 5814238f4531f258 14238f4531f25814 238f4531f2581423 8f4531f25814238f 4531f25814238f45 31f25814238f4531 f25814238f4531a2}}
  - name: local, 1 by 8 of S16
    given:
      a0: 0x436
      a1: 18
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: NZ, pe_mask: 1000, rows: [32113 -5834 -27010 20012 -14450 -25610 -13302 32113]}
    run: |
      BSTART.TSTORE S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x436: 717d36e97e962c4e 8ec7f69b0acc717d}}
  - name: SPART, 1 by 67 of HiF8
    given:
      a0: 0x40f
      a1: 68
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37: {dtype: HiF8, layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [2048 -16384 -6 0.09375 256 -768 112], pad: 4e-6, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART HiF8
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x40f: 66eca45260e34b66 eca45260e34b66ec a45260e34b66eca4 5260e34b66eca452 60e34b66eca45260 e34b66eca45260e3 4b66eca45260e34b 66eca45260e34b66 eca452}}
  - name: Shared, 1 by 64 of E2M3
    given:
      a0: 0x407
      a1: 65
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37: {dtype: E2M3, shape: [16, 64], layout: ZN, valid: [1, 64], repeat: true, rows: [-2 -1.875 -1 3.25 -0.75 -3.25 -2.75], pad: 0.625, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE E2M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x407: 302f281526353330 2f2815263533302f 2815263533302f28 15263533302f2815 263533302f281526 3533302f28152635 33302f2815263533 302f281526353330}}
  - name: SPART, 3 by 19 of HF32
    given:
      a0: 0x43c
      a1: 80
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37:
          dtype: HF32
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          pad: 0x00000005
          initialized: 1111
          published: true
          rows: |
            snan 0xd0e2b000 0x5a2ca000 0x633e2000 0x6e52a000 0xa8622000 0xa22e0000
            0x11ad2000 0x7d226000 0x95b69000 0x9cfe6000 0x00bee000 0x36477000 -6528
            0x30c1a000 0x96979000 0xe3b5c000 0x80fe8000 0x00c90000 0x874f4000 0xd938d000
    run: |
      BSTART.TSTORE.SPART HF32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x43c: 0010807f00b0e2d0 00a02c5a00203e63 00a0526e002062a8 00002ea20010807f 00b0e2d000a02c5a 00203e6300a0526e 002062a800002ea2 0010807f00b0e2d0 00a02c5a00203e63 00a0526ea5a5a5a5 0020ad110060227d 0090b6950060fe9c 00e0be0000704736 0000ccc50020ad11 0060227d0090b695 0060fe9c00e0be00 007047360000ccc5 0020ad110060227d 0090b6950060fe9c 00e0be00a5a5a5a5 00a0c13000909796 00c0b5e30080fe80 0000c90000404f87 00d038d900a0c130 0090979600c0b5e3 0080fe800000c900 00404f8700d038d9 00a0c13000909796 00c0b5e30080fe80 0000c900}}
  - name: CUBE, 3 by 3 of BF16
    given:
      a0: 0x40e
      a1: 8
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            snan 0x94eb 1832
            9.7e31 0xb09a 6.7e12
            0xcac8 0x98f9 0x8e1c
    run: |
      BSTART.TSTORE BF16
      B.DATR M322ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40e: 817feb94e544a5a5 99749ab0c354a5a5 c8caf9981c8e}}
  - name: SPART, 3 by 8 of FP16
    given:
      a0: 0x412
      a1: 18
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: FP16
          shape: [16, 16]
          layout: ZN
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan 0.02695 703 0xaec6 0xabb7 0x93a5 0xce4e snan
            27072 -31744 0x86aa 1.757 7304 76.0625 0xa1cf 27072
            14176 0.0545 0xa69c 22048 0x13fc -0.7207 3502 14176
    run: |
      BSTART.TSTORE.SPART FP16
      B.DATR ND2ZN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x412: 017ce6267e61c6ae b7aba5934ece017c a5a59c76c0f7aa86 073f226fc154cfa1 9c76a5a5ec72fa2a 9ca66275fc13c4b9 d76aec72}}
  - name: local, 19 by 1 of S8
    given:
      a0: 0x405
      a1: 2
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S8
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            -117
            -99
            -98
            -112
            -59
            -117
            -99
            -98
            -112
            -59
            -117
            -99
            -98
            -112
            -59
            -117
            -99
            -98
            -112
    run: |
      BSTART.TSTORE S8
      B.DATR DN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x405: 8ba59da59ea590a5 c5a58ba59da59ea5 90a5c5a58ba59da5 9ea590a5c5a58ba5 9da59ea590}}
  - name: Shared, 3 by 19 of U64
    given:
      a0: 0x4f8
      a1: 0xa0
      memory: {0x4f0: (a5)*488}
      tiles:
        S37:
          dtype: U64
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0xbfd221a6bb24302a 0x967ed3e970e3882d 0x0da6709441276803 0x9665652879e7f3f0 0x77588961e255c349 0x7abffdb7ed784968 0x29ce538eb8d37902
            0x6c1a4190783d57ae 0x1c52ef0b2dc352f5 0xddff2943a7550ea2 0x9ac345334805f683 0x165fac5838184bc4 0xbda228496be277fc 0x116f9b0a6a279d17
            0x4b3828a4b02083a6 0x757e65f0766d2f02 0xe3783f05a744d752 0xb0a383420b020479 0xa136859c2ca8a746 0xaeb88a24dd26870f 0xcd37799c4bee6fa9
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x4f8: (2a3024bba621d2bf 2d88e370e9d37e96 036827419470a60d f0f3e77928656596 49c355e261895877 684978edb7fdbf7a 0279d3b88e53ce29)*2 2a3024bba621d2bf 2d88e370e9d37e96 036827419470a60d f0f3e77928656596 49c355e261895877 a5a5a5a5a5a5a5a5 (ae573d7890411a6c f552c32d0bef521c a20e55a74329ffdd 83f605483345c39a c44b183858ac5f16 fc77e26b4928a2bd 179d276a0a9b6f11)*2 ae573d7890411a6c f552c32d0bef521c a20e55a74329ffdd 83f605483345c39a c44b183858ac5f16 a5a5a5a5a5a5a5a5 (a68320b0a428384b 022f6d76f0657e75 52d744a7053f78e3 7904020b4283a3b0 46a7a82c9c8536a1 0f8726dd248ab8ae a96fee4b9c7937cd)*2 a68320b0a428384b 022f6d76f0657e75 52d744a7053f78e3 7904020b4283a3b0 46a7a82c9c8536a1}}
  - name: local, 3 by 19 of TF32
    given:
      a0: 0x474
      a1: 80
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0xc9c74000 0x9008e000 0xdbb5c000 3.81e30 0x70160000 -181632
            0xab4f4000 -8.4375 0xecfd8000 0xa4eb6000 0x80434000 0x757dc000 1.97e-6
            0x0630e000 2.13e29 0x612c2000 0x16fb2000 1.823 7.42e16 0xaf14a000
    run: |
      BSTART.TSTORE TF32
      B.DATR DN2ND, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x474: 0020807f0040c7c9 00e0089000c0b5db 0060407200001670 006031c80020807f 0040c7c900e00890 00c0b5db00604072 00001670006031c8 0020807f0040c7c9 00e0089000c0b5db 00604072a5a5a5a5 00404fab000007c1 0080fdec0060eba4 0040438000c07d75 0040043600404fab 000007c10080fdec 0060eba400404380 00c07d7500400436 00404fab000007c1 0080fdec0060eba4 00404380a5a5a5a5 00e0300600002c70 00202c610020fb16 0060e93f00c0835b 00a014af00e03006 00002c7000202c61 0020fb160060e93f 00c0835b00a014af 00e0300600002c70 00202c610020fb16 0060e93f}}
  - name: Shared, 3 by 19 of S64
    given:
      a0: 0x438
      a1: 0xa0
      memory: {0x430: (a5)*488}
      tiles:
        S37:
          dtype: S64
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x79b4101aa661b12c 0xddf5c15a4a6980a9 0x0c2d43e5eaee2365 0x0cc8d825ab3590cc 0x795511429ad9abbe 0x44bcf6be91ad0020 0xda1fb98a43132dc2
            0xaccb0f564d5dd19d 0x50d1da957ae75443 0xdfbfdadca9a8b421 0x8bcb52b35d85ae47 0x1228fcc460213a6e 0xe31b76ef49972371 0xcde6ad73eac4ff99
            0xd64c1a684f952065 0xb1ac5d0aac3c8c44 0x64be370aa86d0b55 0x1a3b14de2323219a 0xdab33fdd72e4d1eb 0x1c2892d5290d4be8 0x9efa5ec82369c850
    run: |
      BSTART.TSTORE S64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x438: (2cb161a61a10b479 a980694a5ac1f5dd 6523eeeae5432d0c cc9035ab25d8c80c beabd99a42115579 2000ad91bef6bc44 c22d13438ab91fda)*2 2cb161a61a10b479 a980694a5ac1f5dd 6523eeeae5432d0c cc9035ab25d8c80c beabd99a42115579 a5a5a5a5a5a5a5a5 (9dd15d4d560fcbac 4354e77a95dad150 21b4a8a9dcdabfdf 47ae855db352cb8b 6e3a2160c4fc2812 71239749ef761be3 99ffc4ea73ade6cd)*2 9dd15d4d560fcbac 4354e77a95dad150 21b4a8a9dcdabfdf 47ae855db352cb8b 6e3a2160c4fc2812 a5a5a5a5a5a5a5a5 (6520954f681a4cd6 448c3cac0a5dacb1 550b6da80a37be64 9a212323de143b1a ebd1e472dd3fb3da e84b0d29d592281c 50c86923c85efa9e)*2 6520954f681a4cd6 448c3cac0a5dacb1 550b6da80a37be64 9a212323de143b1a ebd1e472dd3fb3da}}
  - name: SPART, 1 by 32 of FP32
    given:
      a0: 0x47c
      a1: 0x84
      memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        S37: {dtype: FP32, layout: ColumnMajor, valid: [1, 32], repeat: true, rows: [snan 0x06bc3af8 0x3eac700a 0xb1b34252 0xc316ac3a 0x29749e6d 0x59b60ad5], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x47c: 0100807ff83abc06 0a70ac3e5242b3b1 3aac16c36d9e7429 d50ab6590100807f f83abc060a70ac3e 5242b3b13aac16c3 6d9e7429d50ab659 0100807ff83abc06 0a70ac3e5242b3b1 3aac16c36d9e7429 d50ab6590100807f f83abc060a70ac3e 5242b3b13aac16c3 6d9e7429d50ab659 0100807ff83abc06 0a70ac3e5242b3b1}}
  - name: CUBE, 1 by 32 of S32
    given:
      a0: 0x464
      a1: 0x84
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S32, shape: [4, 32], layout: CUBE_N8, pe_mask: 1100, valid: [1, 32], repeat: true, rows: [0x129cd1d1 0x4858eeba 0xf3df35b4 0x12efedf7 0x79025c31 0xd582f9d5 0x17a66087]}
    run: |
      BSTART.TSTORE S32
      B.DATR N82ND, Max
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x464: d1d19c12baee5848 b435dff3f7edef12 315c0279d5f982d5 8760a617d1d19c12 baee5848b435dff3 f7edef12315c0279 d5f982d58760a617 d1d19c12baee5848 b435dff3f7edef12 315c0279d5f982d5 8760a617d1d19c12 baee5848b435dff3 f7edef12315c0279 d5f982d58760a617 d1d19c12baee5848 b435dff3f7edef12}}
  - name: SPART, 3 by 19 of U32
    given:
      a0: 0x43c
      a1: 80
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          valid: [3, 19]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0xe19d3e31 0xf1c00bb7 0x7e53e383 0x2ce0e763 0x5094c3e9 0x92d1424a 0x01ef0f1e
            0x579ef729 0x6b16ef1d 0xe38852bc 0x3741bc1d 0x7df08463 0xa5ecc248 0xe7249771
            0xd2b60443 0x59a68e54 0x2636ce46 0x6eec949d 0x0f50fb32 0x0e3f5102 0x7891890c
    run: |
      BSTART.TSTORE.SPART U32
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0010
      BSTOP
    expect: {memory: {0x47c: 83e3537e63e7e02c e9c39450, 0x4cc: bc5288e31dbc4137 6384f07d, 0x51c: 46ce36269d94ec6e 32fb500f}}
  - name: Shared, 1 by 259 of E1M2X2
    given:
      a0: 0x407
      a1: 0x83
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37: {dtype: E1M2X2, shape: [1, 512], valid: [1, 259], repeat: true, rows: [-0.75 0.25 1.25 -1.5 -0.25 1.75 1.5], pad: 1.25, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE E1M2X2
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x407: 1be579b6519e671b e579b6519e671be5 79b6519e671be579 b6519e671be579b6 519e671be579b651 9e671be579b6519e 671be579b6519e67 1be579b6519e671b e579b6519e671be5 79b6519e671be579 b6519e671be579b6 519e671be579b651 9e671be579b6519e 671be579b6519e67 1be579b6519e671b e579b6519e671be5 79a6}}
  - name: Shared, 1 by 259 of E8M0
    given:
      a0: 0x40b
      a1: 0x104
      memory: {0x40a: (a5)*261}
      tiles:
        S37: {dtype: E8M0, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [2e22 5e-38 1e-35 9e9 6e14 6e29 2e16], pad: 2e-37, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE E8M0
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x40b: (c9030ba0b0e2b5)*37}}
  - name: CUBE, 67 by 1 of S4X2
    given:
      a0: 0x409
      a1: 2
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S4X2
          shape: [96, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            7
            -1
            5
            -7
            -2
    run: |
      BSTART.TSTORE S4X2
      B.DATR N82ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x409: a7a5afa5a5a5a9a5 aea5a7a5afa5a5a5 a9a5aea5a7a5afa5 a5a5a9a5aea5a7a5 afa5a5a5a9a5aea5 a7a5afa5a5a5a9a5 aea5a7a5afa5a5a5 a9a5aea5a7a5afa5 a5a5a9a5aea5a7a5 afa5a5a5a9a5aea5 a7a5afa5a5a5a9a5 aea5a7a5afa5a5a5 a9a5aea5a7a5afa5 a5a5a9a5aea5a7a5 afa5a5a5a9a5aea5 a7a5afa5a5a5a9a5 aea5a7a5af}}
  - name: SPART, 13 by 1 of HiF4X2
    given:
      a0: 0x417
      a1: 2
      memory: {0x416: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5}
      tiles:
        S37:
          dtype: HiF4X2
          layout: ColumnMajor
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            1
            -0.25
            -0.75
            -1.75
            1.25
            1
            -0.25
            -0.75
            -1.75
            1.25
            1
            -0.25
            -0.75
    run: |
      BSTART.TSTORE.SPART HiF4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1100
      BSTOP
    expect: {memory: {0x417: a4a5a9a5aba5afa5 a5a5a4a5a9a5aba5 afa5a5a5a4a5a9a5 ab}}
  - name: CUBE, 1 by 32 of E5M2
    given:
      a0: 0x409
      a1: 33
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: E5M2, shape: [16, 32], layout: CUBE_M16, pe_mask: 1100, valid: [1, 32], repeat: true, rows: [snan 2 -1 0x2f -inf 0x2b 0.003]}
    run: |
      BSTART.TSTORE E5M2
      B.DATR M162ND, Null
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x409: 7d40bc2ffc2b1a7d 40bc2ffc2b1a7d40 bc2ffc2b1a7d40bc 2ffc2b1a7d40bc2f}}
  - name: Shared, 1 by 512 of E3M2
    given:
      a0: 0x415
      a1: 0x201
      memory: {0x414: (a5)*514}
      tiles:
        S37: {dtype: E3M2, shape: [1, 512], valid: [1, 512], repeat: true, rows: [-0.0625 -0.25 6 -3.5 24 -20 -1.5], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE E3M2
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x415: (212416331e3d2e)*73 21}}
  - name: CUBE, 13 by 1 of E2M3
    given:
      a0: 0x403
      a1: 2
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            6.5
            -1.375
            0.25
            -0.75
            -0.5
            6.5
            -1.375
            0.25
            -0.75
            -0.5
            6.5
            -1.375
            0.25
    run: |
      BSTART.TSTORE E2M3
      B.DATR M162ND, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 13, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x403: 1da52ba502a526a5 24a51da52ba502a5 26a524a51da52ba5 02}}
  - name: SPART, 3 by 256 of E3M2
    given:
      a0: 0x411
      a1: 0x101
      memory: {0x410: (a5)*772}
      tiles:
        S37:
          dtype: E3M2
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 256]
          repeat: true
          pad: 0.3125
          initialized: 1111
          published: true
          rows: |
            5 -0.1875 1.75 0.25 -0.0625 -4 0.1875
            -0.125 -0.3125 -10 -1.75 -20 10 3.5
            -6 -0.5 -2.5 0.875 -14 -4 0.0625
    run: |
      BSTART.TSTORE.SPART E3M2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0010
      BSTOP
    expect: {memory: {0x491: 0f0421340315230f 0421340315230f04 21340315230f0421 340315230f042134 0315230f04213403 15230f0421340315 230f042134031523 0f0421340315230f, 0x592: 392f3d1913222539 2f3d19132225392f 3d19132225392f3d 19132225392f3d19 132225392f3d1913 2225392f3d191322 25392f3d19132225 392f3d1913222539, 0x693: 310b3b3401362831 0b3b34013628310b 3b34013628310b3b 34013628310b3b34 013628310b3b3401 3628310b3b340136 28310b3b34013628 310b3b3401362831}}
  - name: local, 1 by 35 of U16
    given:
      a0: 0x416
      a1: 72
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: U16, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [45246 13040 53983 52541 60541 42641 28130]}
    run: |
      BSTART.TSTORE U16
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x416: beb0f032dfd23dcd 7dec91a6e26dbeb0 f032dfd23dcd7dec 91a6e26dbeb0f032 dfd23dcd7dec91a6 e26dbeb0f032dfd2 3dcd7dec91a6e26d beb0f032dfd23dcd 7dec91a6e26d}}
  - name: local, 61 by 32 of U4X2
    given:
      a0: 0x417
      a1: 17
      memory: {0x416: (a5)*1038}
      tiles:
        T#1:
          dtype: U4X2
          shape: [64, 32]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [61, 32]
          repeat: true
          rows: |
            13 7 10 9 12 6 1
            5 14 8 4 10 3 9
            6 1 12 2 13 5 14
            8 7 9 1 15 11 10
            4 2 13 3 14 5 1
    run: |
      BSTART.TSTORE U4X2
      B.DATR DN2ND, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x417: (7d9a6cd1a7c9167d 9a6cd1a7c9167d9a a5e5483a598ea493 e5483a598ea493e5 48a5162c5d6ec1d2 e5162c5d6ec1d2e5 162ca57819bf8a97 f1ab7819bf8a97f1 ab7819a5243d5e41 d2e315243d5e41d2 e315243da5)*12 7d9a6cd1a7c9167d 9a6cd1a7c9167d9a}}
  - name: SPART, 1 by 64 of FP64
    given:
      a0: 0x438
      a1: 0x208
      memory: {0x430: (a5)*528}
      tiles:
        S37: {dtype: FP64, shape: [1, 64], layout: ColumnMajor, valid: [1, 64], repeat: true, rows: [snan 0x5a546d8536edba09 0x73615660ac99ba51 0xd88b75ff624d6ee4 0x7064de5e1bde58fa 0x3d1cadf69ee92072 0x14bad86f39fa8696], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0100
      BSTOP
    expect: {memory: {0x4b8: 51ba99ac60566173 e46e4d62ff758bd8 fa58de1b5ede6470 7220e99ef6ad1c3d 9686fa396fd8ba14 010000000000f07f 09baed36856d545a 51ba99ac60566173 e46e4d62ff758bd8 fa58de1b5ede6470 7220e99ef6ad1c3d 9686fa396fd8ba14 010000000000f07f 09baed36856d545a 51ba99ac60566173 e46e4d62ff758bd8}}
  - name: CUBE, 13 by 64 of U8
    given:
      a0: 0x411
      a1: 65
      memory: {0x410: (a5)*846}
      tiles:
        T#1:
          dtype: U8
          shape: [16, 64]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [13, 64]
          repeat: true
          rows: |
            252 29 166 139 10 23 7
            169 37 246 88 225 143 170
            15 164 211 159 139 124 248
            76 201 246 85 94 235 126
            254 34 128 211 223 200 62
    run: |
      BSTART.TSTORE U8
      B.DATR M162ND, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x411: (fc1da68b0a1707fc 1da68b0a1707fc1d a68b0a1707fc1da6 8b0a1707fc1da68b 0a1707fc1da68b0a 1707fc1da68b0a17 07fc1da68b0a1707 fc1da68b0a1707fc a5a925f658e18faa a925f658e18faaa9 25f658e18faaa925 f658e18faaa925f6 58e18faaa925f658 e18faaa925f658e1 8faaa925f658e18f aaa925f658e18faa a9a50fa4d39f8b7c f80fa4d39f8b7cf8 0fa4d39f8b7cf80f a4d39f8b7cf80fa4 d39f8b7cf80fa4d3 9f8b7cf80fa4d39f 8b7cf80fa4d39f8b 7cf80fa4d39f8b7c f80fa54cc9f6555e eb7e4cc9f6555eeb 7e4cc9f6555eeb7e 4cc9f6555eeb7e4c c9f6555eeb7e4cc9 f6555eeb7e4cc9f6 555eeb7e4cc9f655 5eeb7e4cc9f6555e eb7e4ca5fe2280d3 dfc83efe2280d3df c83efe2280d3dfc8 3efe2280d3dfc83e fe2280d3dfc83efe 2280d3dfc83efe22 80d3dfc83efe2280 d3dfc83efe2280d3 dfc83efea5)*2 fc1da68b0a1707fc 1da68b0a1707fc1d a68b0a1707fc1da6 8b0a1707fc1da68b 0a1707fc1da68b0a 1707fc1da68b0a17 07fc1da68b0a1707 fc1da68b0a1707fc a5a925f658e18faa a925f658e18faaa9 25f658e18faaa925 f658e18faaa925f6 58e18faaa925f658 e18faaa925f658e1 8faaa925f658e18f aaa925f658e18faa a9a50fa4d39f8b7c f80fa4d39f8b7cf8 0fa4d39f8b7cf80f a4d39f8b7cf80fa4 d39f8b7cf80fa4d3 9f8b7cf80fa4d39f 8b7cf80fa4d39f8b 7cf80fa4d39f8b7c f80f}}
  - name: Shared, 259 by 3 of E1M2X2
    given:
      a0: 0x419
      a1: 3
      memory: {0x418: (a5)*778}
      tiles:
        S37:
          dtype: E1M2X2
          shape: [512, 4]
          layout: ColumnMajor
          valid: [259, 3]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            -1 -0.75 -1.5
            1.25 0.25 0.75
            1.75 -1.75 -0
            1 -1 -0.5
            -0.25 -0.75 0.25
    run: |
      BSTART.TSTORE E1M2X2
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x419: (bcaea515a3a5f7a8 a5c4aaa5b9a1a5)*51 bcaea515a3a5f7a8 a5c4aa}}
  - name: CUBE, 1 by 35 of FP16
    given:
      a0: 0x41a
      a1: 72
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: FP16, shape: [8, 40], layout: CUBE_N8, pe_mask: 1100, valid: [1, 35], repeat: true, rows: [snan 0x8d15 235.5 2172 1.997 0x9863 0x9732]}
    run: |
      BSTART.TSTORE FP16
      B.DATR N82ND, Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x41a: 017c158d5c5b3e68 fd3f63983297017c 158d5c5b3e68fd3f 63983297017c158d 5c5b3e68fd3f6398 3297017c158d5c5b 3e68fd3f63983297 017c158d5c5b3e68 fd3f63983297}}
  - name: CUBE, 61 by 8 of HiF8
    given:
      a0: 0x41b
      a1: 9
      memory: {0x41a: (a5)*550}
      tiles:
        T#1:
          dtype: HiF8
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [61, 8]
          repeat: true
          rows: |
            -3 -7 -1.25 -12288 0x5d 0.014 20
            -16384 -80 -0.6875 -96 -192 -13 0.375
            6.5 -7.5 48 0xda 0xd2 0xf0 -6144
            -1.125 1.375 1.75 0xd1 0xd9 6 -3.75
            0.0015 0xbb 0.875 12288 0xba 48 0x3d
    run: |
      BSTART.TSTORE HiF8
      B.DATR N82ND, Null
      C.B.DIMI 8, ->LB0
      C.B.DIMI 61, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x41b: (94a68aeb5d5f4194 a5ecc99bcacead34 eca525a746dad2f0 e925a5890b0ed1d9 249789a575bb1e6b ba463d75a5)*12 94a68aeb5d5f4194}}
  - name: SPART, 1 by 256 of U4X2
    given:
      a0: 0x40d
      a1: 0x81
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37: {dtype: U4X2, valid: [1, 256], repeat: true, rows: [8 3 7 14 4 2 10], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART U4X2
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x40d: 38e7248a734ea238 e7248a734ea238e7 248a734ea238e724 8a734ea238e7248a 734ea238e7248a73 4ea238e7248a734e a238e7248a734ea2 38e7248a734ea238 e7248a734ea238e7 248a734ea238e724 8a734ea238e7248a 734ea238e7248a73 4ea238e7248a734e a238e7248a734ea2 38e7248a734ea238 e7248a734ea238e7}}
  - name: Shared, 13 by 35 of HiF8
    given:
      a0: 0x41b
      a1: 36
      memory: {0x41a: (a5)*469}
      tiles:
        S37:
          dtype: HiF8
          shape: [16, 64]
          layout: ZN
          valid: [13, 35]
          repeat: true
          pad: 4e-6
          initialized: 1111
          published: true
          rows: |
            -12288 -512 0xf1 0.0005 0xbf 0xb3 3072
            0xba -256 -1.625 7 0x71 1.25 192
            0xd2 -0.3125 0x5c -3 4.5 -224 0xf4
            -5.5 -1024 -16 0x53 0.00024 -28 192
            0x70 16384 -24576 0xda 0.1875 80 -9e-5
    run: |
      BSTART.TSTORE HiF8
      B.DATR ND2ZN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x41b: (ebe2f176bfb367eb e2f176bfb367ebe2 f176bfb367ebe2f1 76bfb367ebe2f176 bfb367a5bae08d26 710a4ebae08d2671 0a4ebae08d26710a 4ebae08d26710a4e bae08d26710a4ea5 d2b25c9421cff4d2 b25c9421cff4d2b2 5c9421cff4d2b25c 9421cff4d2b25c94 21cff4a5a3e4c053 78c34ea3e4c05378 c34ea3e4c05378c3 4ea3e4c05378c34e a3e4c05378c34ea5 706cedda3c49fd70 6cedda3c49fd706c edda3c49fd706ced da3c49fd706cedda 3c49fda5)*2 ebe2f176bfb367eb e2f176bfb367ebe2 f176bfb367ebe2f1 76bfb367ebe2f176 bfb367a5bae08d26 710a4ebae08d2671 0a4ebae08d26710a 4ebae08d26710a4e bae08d26710a4ea5 d2b25c9421cff4d2 b25c9421cff4d2b2 5c9421cff4d2b25c 9421cff4d2b25c94 21cff4}}
  - name: CUBE, 1 by 19 of S8
    given:
      a0: 0x407
      a1: 20
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: S8, shape: [32, 20], layout: CUBE_M32, rows: [-27 -7 -13 -69 119 -33 -30 -27 -7 -13 -69 119 -33 -30 -27 -7 -13 -69 119]}
    run: |
      BSTART.TSTORE S8
      B.DATR M322ND, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x407: e5f9f3bb77dfe2e5 f9f3bb77dfe2e5f9 f3bb77}}
  - name: SPART, 3 by 259 of S4X2
    given:
      a0: 0x413
      a1: 0x83
      memory: {0x412: (a5)*394}
      tiles:
        S37:
          dtype: S4X2
          shape: [4, 512]
          valid: [3, 259]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            -8 2 -7 -6 -4 5 -5
            1 4 6 2 3 7 -7
            -3 -6 -1 -8 -4 1 4
    run: |
      BSTART.TSTORE.SPART S4X2
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1000
      BSTOP
    expect: {memory: {0x413: 28a95c8b92cab528 a95c8b92cab528a9 5c8b92cab528a95c 8b92cab528a95c8b 92cab528a95c8b92 cab528a95c8b92ca b528a95c8b92cab5 28a95c8b92cab528 a95c8b92cab528a9 5c8b92cab528a95c 8b92cab528a95c8b 92cab528a95c8b92 cab528a95c8b92ca b528a95c8b92cab5 28a95c8b92cab528 a95c8b92cab528a9 5cab}}
  - name: Shared, 1021 by 1 of U4X2
    given:
      a0: 0x409
      a1: 2
      memory: {0x408: (a5)*2043}
      tiles:
        S37:
          dtype: U4X2
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            10
            3
            11
            15
            12
    run: |
      BSTART.TSTORE U4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x409: (aaa5a3a5aba5afa5 aca5)*204 aa}}
  - name: local, 259 by 1 of E4M3
    given:
      a0: 0x419
      a1: 2
      memory: {0x418: (a5)*519}
      tiles:
        T#1:
          dtype: E4M3
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            -3.75
            0x03
            28
            0x96
            0.014
    run: |
      BSTART.TSTORE E4M3
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x419: (c7a503a55ea596a5 07a5)*51 c7a503a55ea596}}
  - name: local, 19 by 32 of U8
    given:
      a0: 0x417
      a1: 33
      memory: {0x416: (a5)*628}
      tiles:
        T#1:
          dtype: U8
          shape: [32, 32]
          layout: NZ
          pe_mask: 1110
          valid: [19, 32]
          repeat: true
          rows: |
            60 70 138 110 65 235 210
            207 104 82 137 83 25 30
            179 230 251 196 130 101 160
            65 5 195 73 69 244 61
            163 249 190 87 240 102 14
    run: |
      BSTART.TSTORE U8
      B.DATR NZ2ND, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x417: (3c468a6e41ebd23c 468a6e41ebd23c46 8a6e41ebd23c468a 6e41ebd23c468a6e a5cf68528953191e cf68528953191ecf 68528953191ecf68 528953191ecf6852 89a5b3e6fbc48265 a0b3e6fbc48265a0 b3e6fbc48265a0b3 e6fbc48265a0b3e6 fbc4a54105c34945 f43d4105c34945f4 3d4105c34945f43d 4105c34945f43d41 05c349a5a3f9be57 f0660ea3f9be57f0 660ea3f9be57f066 0ea3f9be57f0660e a3f9be57a5)*3 3c468a6e41ebd23c 468a6e41ebd23c46 8a6e41ebd23c468a 6e41ebd23c468a6e a5cf68528953191e cf68528953191ecf 68528953191ecf68 528953191ecf6852 89a5b3e6fbc48265 a0b3e6fbc48265a0 b3e6fbc48265a0b3 e6fbc48265a0b3e6 fbc4a54105c34945 f43d4105c34945f4 3d4105c34945f43d 4105c34945f43d41 05c349}}
  - name: local, 1 by 1 of E2M1X2
    given:
      a0: 0x415
      a1: 2
      memory: {0x414: a5a5a5}
      tiles:
        T#1: {dtype: E2M1X2, shape: [16, 64], layout: ZN, pe_mask: 1100, rows: [-6]}
    run: |
      BSTART.TSTORE E2M1X2
      B.DATR ZN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x415: af}}
  - name: local, 1 by 64 of BF16
    given:
      a0: 0x402
      a1: 0x82
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: BF16, valid: [1, 64], repeat: true, rows: [snan 0x06f8 -5600 0xd05f 9.9e-8 0xbfaa 569344]}
    run: |
      BSTART.TSTORE BF16
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x402: 817ff806afc55fd0 d533aabf0b49817f f806afc55fd0d533 aabf0b49817ff806 afc55fd0d533aabf 0b49817ff806afc5 5fd0d533aabf0b49 817ff806afc55fd0 d533aabf0b49817f f806afc55fd0d533 aabf0b49817ff806 afc55fd0d533aabf 0b49817ff806afc5 5fd0d533aabf0b49 817ff806afc55fd0 d533aabf0b49817f}}
  - name: SPART, 3 by 256 of S8
    given:
      a0: 0x41d
      a1: 0x101
      memory: {0x41c: (a5)*772}
      tiles:
        S37:
          dtype: S8
          shape: [4, 256]
          valid: [3, 256]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            112 -74 -20 -91 -19 -83 15
            93 108 30 3 113 58 -75
            -2 -49 118 55 4 -80 117
    run: |
      BSTART.TSTORE.SPART S8
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0010
      BSTOP
    expect: {memory: {0x61f: (fecf763704b075)*36 fecf7637}}
  - name: SPART, 3 by 128 of E8M0
    given:
      a0: 0x40f
      a1: 0x81
      memory: {0x40e: (a5)*388}
      tiles:
        S37:
          dtype: E8M0
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          pad: 2e-37
          initialized: 1111
          published: true
          rows: |
            3e-30 1.4e-14 1e-35 5e27 4e-9 4 4e-34
            3e29 16 32 0x77 4e-15 3e-8 2e-24
            3e36 2e-38 0.0625 1e8 6e23 8e-31 2e-35
    run: |
      BSTART.TSTORE.SPART E8M0
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x40f: (1d510bdb638110)*18 1d51a5e18384774f (6630e18384774f)*17 6630e183a5f8027b (9ace1b0cf8027b)*17 9ace1b0cf802}}
  - name: Shared, 1 by 35 of E4M3
    given:
      a0: 0x411
      a1: 36
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37: {dtype: E4M3, layout: ColumnMajor, valid: [1, 35], repeat: true, rows: [-9 10 -384 -0.125 0x95 192 -72], pad: 0x05, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE E4M3
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x411: d152fca09574e9d1 52fca09574e9d152 fca09574e9d152fc a09574e9d152fca0 9574e9}}
  - name: local, 3 by 131 of E5M2
    given:
      a0: 0x413
      a1: 0x84
      memory: {0x412: (a5)*397}
      tiles:
        T#1:
          dtype: E5M2
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          rows: |
            snan 0xfe -0.0001 20 -0.0007 -512 -0.75
            -1 -14 -7168 0.3125 0xa2 -0.5 nan
            0xa4 0xb1 -12 768 0x22 160 -0.014
    run: |
      BSTART.TSTORE E5M2
      B.DATR DN2ND, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x413: (7dfe874d92e0ba)*18 7dfe874d92a5bccb (ef35a2b87ebccb)*18 ef35a2a5a4b1ca62 (2259a3a4b1ca62)*18 22}}
  - name: CUBE, 61 by 19 of E1M2X2
    given:
      a0: 0x41b
      a1: 11
      memory: {0x41a: (a5)*672}
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [64, 24]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [61, 19]
          repeat: true
          rows: |
            0.75 0.25 1.25 -1.25 1.75 0.5 -0.5
            -0 1 -1.5 -0.25 0.25 0.75 -1
            1.5 1.75 -1.25 -0 1.25 -0.25 0.25
            -0.5 -1.5 1.5 0.5 -0.75 -0 1
            -1 1.75 1.25 0.75 -1.75 0.5 -0.25
    run: |
      BSTART.TSTORE E1M2X2
      B.DATR N82ND, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x41b: (13d5273a517da213 d5a7a5489e318ce4 19c3489ea1a5768d 9561d75819768da5 a5ea268ba46eb248 ea26aba57c352fc9 57f3927c35afa5)*12 13d5273a517da213 d5a7}}
  - name: Shared, 259 by 1 of BF16
    given:
      a0: 0x416
      a1: 4
      memory: {0x414: (a5)*1038}
      tiles:
        S37:
          dtype: BF16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 5e-40
          initialized: 1111
          published: true
          rows: |
            snan
            0xd2b9
            0xa9ad
            0x10cc
            0x9d86
    run: |
      BSTART.TSTORE BF16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x416: (817fa5a5b9d2a5a5 ada9a5a5cc10a5a5 869da5a5)*51 817fa5a5b9d2a5a5 ada9a5a5cc10}}
  - name: local, 1 by 512 of HiF8
    given:
      a0: 0x40f
      a1: 0x201
      memory: {0x40e: (a5)*514}
      tiles:
        T#1: {dtype: HiF8, shape: [1, 512], valid: [1, 512], repeat: true, rows: [-112 0xf0 2e-7 0.34375 -0.875 80 0.0004]}
    run: |
      BSTART.TSTORE HiF8
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40f: (cbf001339e4979)*73 cb}}
  - name: SPART, 13 by 32 of U16
    given:
      a0: 0x42a
      a1: 66
      memory: {0x428: (a5)*860}
      tiles:
        S37:
          dtype: U16
          shape: [16, 32]
          layout: ColumnMajor
          valid: [13, 32]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            8918 33133 35560 9886 40935 63655 61999
            46517 31014 29861 24430 26099 24278 58359
            27308 26381 44977 27952 50443 27100 28643
            62089 53282 50854 39743 21374 57640 34333
            60559 23519 20848 2064 11594 12377 2300
    run: |
      BSTART.TSTORE.SPART U16
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x42a: (d6226d81e88a9e26 e79fa7f82ff2d622 6d81e88a9e26e79f a7f82ff2d6226d81 e88a9e26e79fa7f8 2ff2d6226d81e88a a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5b5b52679a574 6e5ff365d65ef7e3 b5b52679a5746e5f f365d65ef7e3b5b5 2679a5746e5ff365 d65ef7e3b5b52679 a574a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5ac6a0d67 b1af306d0bc5dc69 e36fac6a0d67b1af 306d0bc5dc69e36f ac6a0d67b1af306d 0bc5dc69e36fac6a 0d67b1afa5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a589f2 22d0a6c63f9b7e53 28e11d8689f222d0 a6c63f9b7e5328e1 1d8689f222d0a6c6 3f9b7e5328e11d86 89f222d0a6c6a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 8fecdf5b70511008 4a2d5930fc088fec df5b705110084a2d 5930fc088fecdf5b 705110084a2d5930 fc088fecdf5b7051 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5)*2 d6226d81e88a9e26 e79fa7f82ff2d622 6d81e88a9e26e79f a7f82ff2d6226d81 e88a9e26e79fa7f8 2ff2d6226d81e88a a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5b5b52679a574 6e5ff365d65ef7e3 b5b52679a5746e5f f365d65ef7e3b5b5 2679a5746e5ff365 d65ef7e3b5b52679 a574a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5ac6a0d67 b1af306d0bc5dc69 e36fac6a0d67b1af 306d0bc5dc69e36f ac6a0d67b1af306d 0bc5dc69e36fac6a 0d67b1af}}
  - name: CUBE, 3 by 19 of E2M1X2
    given:
      a0: 0x417
      a1: 11
      memory: {0x416: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [16, 32]
          layout: CUBE_M16
          valid: [3, 19]
          repeat: true
          rows: |
            4 -6 0.5 1.5 -1.5 -4 2
            1 -3 -1 4 3 -6 0.5
            -2 -0 2 -0.5 -1.5 6 -1
    run: |
      BSTART.TSTORE E2M1X2
      B.DATR M162ND, Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x417: f631eb641fb34ef6 31aba5d26af521ad 561fd26aa5a58c94 7bca48b9a78c94ab}}
  - name: SPART, 19 by 19 of HiF4X2
    given:
      a0: 0x403
      a1: 11
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37:
          dtype: HiF4X2
          shape: [32, 64]
          layout: NZ
          valid: [19, 19]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            -0.25 0.75 1.75 1 -1.75 -1.25 0.25
            1.5 -0.75 -0.25 -1.5 -0 -0.5 -1
            0.5 -1.25 1.75 1.25 0.75 1.5 0.25
            -0.25 1 -1.75 -1 1.75 -1.25 -0.75
            1.5 -1.5 -0.25 -0 1.25 -0.5 0.25
    run: |
      BSTART.TSTORE.SPART HiF4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x403: 3947df9173f41d39 47afa5b6e9a86c9b 8ecab6e9a8a5d257 63217d3516d257a3 a549cfd79bf47cbd 49cfa7a5e689a561 9e581ae689a5a539 47df9173f41d3947 afa5b6e9a86c9b8e cab6e9a8a5d25763 217d3516d257a3a5 49cfd79bf47cbd49 cfa7a5e689a5619e 581ae689a5a53947 df9173f41d3947af a5b6e9a86c9b8eca b6e9a8a5d2576321 7d3516d257a3a549 cfd79bf47cbd49cf a7a5e689a5619e58 1ae689a5a53947df 9173f41d3947afa5 b6e9a86c9b8ecab6 e9a8a5d25763217d 3516d257a3a549cf d79bf47cbd49cfa7}}
  - name: SPART, 67 by 1 of U16
    given:
      a0: 0x40e
      a1: 4
      memory: {0x40c: (a5)*270}
      tiles:
        S37:
          dtype: U16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            1865
            49081
            38593
            28668
            47574
    run: |
      BSTART.TSTORE.SPART U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1100
      BSTOP
    expect: {memory: {0x40e: 4907a5a5b9bfa5a5 c196a5a5fc6fa5a5 d6b9a5a54907a5a5 b9bfa5a5c196a5a5 fc6fa5a5d6b9a5a5 4907a5a5b9bfa5a5 c196a5a5fc6fa5a5 d6b9a5a54907a5a5 b9bfa5a5c196a5a5 fc6fa5a5d6b9a5a5 4907a5a5b9bfa5a5 c196a5a5fc6fa5a5 d6b9a5a54907a5a5 b9bfa5a5c196a5a5 fc6fa5a5d6b9a5a5 4907a5a5b9bfa5a5 c196a5a5fc6fa5a5 d6b9a5a54907a5a5 b9bfa5a5c196a5a5 fc6fa5a5d6b9a5a5 4907a5a5b9bfa5a5 c196a5a5fc6fa5a5 d6b9a5a54907a5a5 b9bfa5a5c196a5a5 fc6fa5a5d6b9a5a5 4907a5a5b9bfa5a5 c196a5a5fc6fa5a5 d6b9a5a54907a5a5 b9bfa5a5c196a5a5 fc6fa5a5d6b9a5a5 4907a5a5b9bfa5a5 c196a5a5fc6f}}
  - name: Shared, 1 by 256 of HiF4X2
    given:
      a0: 0x407
      a1: 0x81
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37: {dtype: HiF4X2, valid: [1, 256], repeat: true, rows: [-0.25 -1.5 -1.25 -0.75 0.75 0.5 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE HiF4X2
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x407: e9bd2391de3b12e9 bd2391de3b12e9bd 2391de3b12e9bd23 91de3b12e9bd2391 de3b12e9bd2391de 3b12e9bd2391de3b 12e9bd2391de3b12 e9bd2391de3b12e9 bd2391de3b12e9bd 2391de3b12e9bd23 91de3b12e9bd2391 de3b12e9bd2391de 3b12e9bd2391de3b 12e9bd2391de3b12 e9bd2391de3b12e9 bd2391de3b12e9bd}}
  - name: SPART, 259 by 1 of HiF4X2
    given:
      a0: 0x405
      a1: 2
      memory: {0x404: (a5)*519}
      tiles:
        S37:
          dtype: HiF4X2
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            -0.75
            0.75
            -0
            -1.25
            1
    run: |
      BSTART.TSTORE.SPART HiF4X2
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1100
      BSTOP
    expect: {memory: {0x405: (aba5a3a5a8a5ada5 a4a5)*51 ab}}
  - name: local, 1 by 512 of E2M3
    given:
      a0: 0x407
      a1: 0x201
      memory: {0x406: (a5)*514}
      tiles:
        T#1: {dtype: E2M3, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [2.75 7.5 -4.5 -1.625 -0.25 3.25 -3.25]}
    run: |
      BSTART.TSTORE E2M3
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x407: (131f392d221535)*73 13}}
  - name: SPART, 1 by 64 of E5M2
    given:
      a0: 0x413
      a1: 65
      memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37: {dtype: E5M2, shape: [16, 64], layout: ZN, valid: [1, 64], repeat: true, rows: [snan -96 28 -4 0x27 16384 0.00037], pad: 8e-5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART E5M2
      B.DATR ND2ZN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x413: 7dd64fc427740e7d d64fc427740e7dd6 4fc427740e7dd64f c427740e7dd64fc4 27740e7dd64fc427 740e7dd64fc42774 0e7dd64fc427740e 7dd64fc427740e7d}}
  - name: Shared, 259 by 3 of S4X2
    given:
      a0: 0x401
      a1: 3
      memory: {0x400: (a5)*778}
      tiles:
        S37:
          dtype: S4X2
          shape: [512, 4]
          layout: ColumnMajor
          valid: [259, 3]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            -8 -2 2
            3 7 -1
            5 6 -3
            -4 -2 4
            -8 7 3
    run: |
      BSTART.TSTORE S4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x401: (e8a2a573afa565ad a5eca4a578a3a5)*51 e8a2a573afa565ad a5eca4}}
  - name: SPART, 1 by 67 of U64
    given:
      a0: 0x408
      a1: 0x220
      memory: {0x400: (a5)*552}
      tiles:
        S37: {dtype: U64, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0xaae7a00f5d9eea89 0xeef2d5bc094d1d03 0x625c748814d2122c 0x9753ca163902a35d 0x0763229bc1db489a 0x8625b6820e9267c9 0xc95ccbfedec2156d], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART U64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0100
      BSTOP
    expect: {memory: {0x508: (9a48dbc19b226307 c967920e82b62586 6d15c2defecb5cc9 89ea9e5d0fa0e7aa 031d4d09bcd5f2ee 2c12d21488745c62 5da3023916ca5397)*4 9a48dbc19b226307 c967920e82b62586 6d15c2defecb5cc9 89ea9e5d0fa0e7aa}}
  - name: SPART, 3 by 19 of S16
    given:
      a0: 0x41a
      a1: 40
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37:
          dtype: S16
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            -8695 17217 30761 -27968 -20495 16314 -8714
            -8520 -13223 31790 -32140 -30764 -27571 24980
            -16532 14664 -9554 -18691 921 -30200 -23434
    run: |
      BSTART.TSTORE.SPART S16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x41a: 09de41432978c092 f1afba3ff6dd09de 41432978c092f1af ba3ff6dd09de4143 2978c092f1afa5a5 b8de59cc2e7c7482 d4874d949461b8de 59cc2e7c7482d487 4d949461b8de59cc 2e7c7482d487a5a5 6cbf4839aedafdb6 9903088a76a46cbf 4839aedafdb69903 088a76a46cbf4839 aedafdb69903}}
  - name: SPART, 3 by 128 of BF16
    given:
      a0: 0x41e
      a1: 0x102
      memory: {0x41c: (a5)*776}
      tiles:
        S37:
          dtype: BF16
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          pad: 5e-40
          initialized: 1111
          published: true
          rows: |
            snan 20352 1.17e16 -0.5625 5.2e28 0x212a -9e-20
            0x28bb 0xf53a 0x39e3 0x24cc 0xfd4e 0xaab8 0.0118
            4.9e17 0xe3c7 6.46875 6.46e-9 7.15625 3.3125 0xadc9
    run: |
      BSTART.TSTORE.SPART BF16
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0010
      BSTOP
    expect: {memory: {0x622: (da5cc7e3cf40de31 e5405440c9ad)*18 da5cc7e3}}
  - name: CUBE, 19 by 1 of E2M3
    given:
      a0: 0x405
      a1: 2
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            -2.75
            3.25
            -3
            3
            -1.375
            -2.75
            3.25
            -3
            3
            -1.375
            -2.75
            3.25
            -3
            3
            -1.375
            -2.75
            3.25
            -3
            3
    run: |
      BSTART.TSTORE E2M3
      B.DATR M322ND, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x405: 33a515a534a514a5 2ba533a515a534a5 14a52ba533a515a5 34a514a52ba533a5 15a534a514}}
  - name: local, 1 by 256 of U32
    given:
      a0: 0x424
      a1: 0x404
      memory: {0x420: (a5)*1032}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [0x573789ce 0x875972e4 0x7201d45a 0xd564ce7e 0xcd0b470a 0x16af2eeb 0x57d1322b]}
    run: |
      BSTART.TSTORE U32
      B.DATR DN2ND, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x424: (ce893757e4725987 5ad401727ece64d5 0a470bcdeb2eaf16 2b32d157)*36 ce893757e4725987 5ad401727ece64d5}}
  - name: Shared, 131 by 3 of HiF4X2
    given:
      a0: 0x415
      a1: 3
      memory: {0x414: (a5)*394}
      tiles:
        S37:
          dtype: HiF4X2
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            1.25 -1.5 -0
            -0.25 -1.25 1
            1.75 0.75 0.5
            1.25 -0.5 -0
            0.25 -0.75 1
    run: |
      BSTART.TSTORE HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x415: e5a8a5d9a4a537a2 a5a5a8a5b1a4a5e5 a8a5d9a4a537a2a5 a5a8a5b1a4a5e5a8 a5d9a4a537a2a5a5 a8a5b1a4a5e5a8a5 d9a4a537a2a5a5a8 a5b1a4a5e5a8a5d9 a4a537a2a5a5a8a5 b1a4a5e5a8a5d9a4 a537a2a5a5a8a5b1 a4a5e5a8a5d9a4a5 37a2a5a5a8a5b1a4 a5e5a8a5d9a4a537 a2a5a5a8a5b1a4a5 e5a8a5d9a4a537a2 a5a5a8a5b1a4a5e5 a8a5d9a4a537a2a5 a5a8a5b1a4a5e5a8 a5d9a4a537a2a5a5 a8a5b1a4a5e5a8a5 d9a4a537a2a5a5a8 a5b1a4a5e5a8a5d9 a4a537a2a5a5a8a5 b1a4a5e5a8a5d9a4 a537a2a5a5a8a5b1 a4a5e5a8a5d9a4a5 37a2a5a5a8a5b1a4 a5e5a8a5d9a4a537 a2a5a5a8a5b1a4a5 e5a8a5d9a4a537a2 a5a5a8a5b1a4a5e5 a8a5d9a4a537a2a5 a5a8a5b1a4a5e5a8 a5d9a4a537a2a5a5 a8a5b1a4a5e5a8a5 d9a4a537a2a5a5a8 a5b1a4a5e5a8a5d9 a4a537a2a5a5a8a5 b1a4a5e5a8a5d9a4 a537a2a5a5a8a5b1 a4a5e5a8a5d9a4a5 37a2a5a5a8a5b1a4 a5e5a8a5d9a4a537 a2a5a5a8a5b1a4a5 e5a8a5d9a4a537a2 a5a5a8a5b1a4a5e5 a8a5d9a4a537a2a5 a5a8a5b1a4a5e5a8}}
  - name: Shared, 19 by 3 of FP64
    given:
      a0: 0x448
      a1: 32
      memory: {0x440: (a5)*616}
      tiles:
        S37:
          dtype: FP64
          shape: [32, 4]
          layout: ZN
          valid: [19, 3]
          repeat: true
          pad: 0x0000000000000005
          initialized: 1111
          published: true
          rows: |
            snan 0x1de1ddf8e8e54c1b 0x5c7eb21dd2e0e9d5
            0xf581b741bf6f8d87 0x3d177d7ca7abdffb 0xae4fb1de4f07ae4a
            0x17fddcaaa9e0028c 0x2e70cfe89c697eff 0x3f464189465822ff
            0x3f84a6ac6bda1a2a 0x189171bf81443e26 0x720f41f843e41b9a
            0x033f397229b4e522 0xd09dc31074fe5f4d 0x130dd771fc2f6123
    run: |
      BSTART.TSTORE FP64
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x448: (010000000000f07f 1b4ce5e8f8dde11d d5e9e0d21db27e5c a5a5a5a5a5a5a5a5 878d6fbf41b781f5 fbdfaba77c7d173d 4aae074fdeb14fae a5a5a5a5a5a5a5a5 8c02e0a9aadcfd17 ff7e699ce8cf702e ff2258468941463f a5a5a5a5a5a5a5a5 2a1ada6baca6843f 263e4481bf719118 9a1be443f8410f72 a5a5a5a5a5a5a5a5 22e5b42972393f03 4d5ffe7410c39dd0 23612ffc71d70d13 a5a5a5a5a5a5a5a5)*3 010000000000f07f 1b4ce5e8f8dde11d d5e9e0d21db27e5c a5a5a5a5a5a5a5a5 878d6fbf41b781f5 fbdfaba77c7d173d 4aae074fdeb14fae a5a5a5a5a5a5a5a5 8c02e0a9aadcfd17 ff7e699ce8cf702e ff2258468941463f a5a5a5a5a5a5a5a5 2a1ada6baca6843f 263e4481bf719118 9a1be443f8410f72}}
  - name: CUBE, 1 by 35 of U32
    given:
      a0: 0x46c
      a1: 0x90
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 40], layout: CUBE_N8, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [0xd6523ab2 0x77d6e696 0xaa762430 0xb5a8d8c4 0x702f3cad 0xb5303311 0x564d00b8]}
    run: |
      BSTART.TSTORE U32
      B.DATR N82ND, Max
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x46c: b23a52d696e6d677 302476aac4d8a8b5 ad3c2f70113330b5 b8004d56b23a52d6 96e6d677302476aa c4d8a8b5ad3c2f70 113330b5b8004d56 b23a52d696e6d677 302476aac4d8a8b5 ad3c2f70113330b5 b8004d56b23a52d6 96e6d677302476aa c4d8a8b5ad3c2f70 113330b5b8004d56 b23a52d696e6d677 302476aac4d8a8b5 ad3c2f70113330b5 b8004d56}}
  - name: local, 3 by 256 of E2M3
    given:
      a0: 0x409
      a1: 0x101
      memory: {0x408: (a5)*772}
      tiles:
        T#1:
          dtype: E2M3
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [3, 256]
          repeat: true
          rows: |
            -3.5 -1.75 -1.125 -4 -0.875 -1.375 0.375
            -3.75 -5 1.125 -1.75 -0.75 -1.875 6
            -1.25 1.625 -2.75 7.5 -7 -6.5 -1.375
    run: |
      BSTART.TSTORE E2M3
      B.DATR DN2ND, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x409: (362e2938272b03)*36 362e2938a5373a09 (2e262f1c373a09)*36 2ea52a0d331f3e3d (2b2a0d331f3e3d)*35 2b2a0d331f}}
  - name: SPART, 1021 by 1 of E2M3
    given:
      a0: 0x41b
      a1: 2
      memory: {0x41a: (a5)*2043}
      tiles:
        S37:
          dtype: E2M3
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: 0.625
          initialized: 1111
          published: true
          rows: |
            -0.625
            0.5
            -6.5
            -1.625
            -1.875
    run: |
      BSTART.TSTORE.SPART E2M3
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1100
      BSTOP
    expect: {memory: {0x41b: (25a504a53da52da5 2fa5)*102 25a504}}
  - name: CUBE, 19 by 19 of E8M0
    given:
      a0: 0x41f
      a1: 20
      memory: {0x41e: (a5)*381}
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 20]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [19, 19]
          repeat: true
          rows: |
            5e-20 0x75 9e-38 2e-34 8e-22 3e7 2e23
            4e19 9e21 1e8 4e-9 4e-31 1e15 3e33
            4e34 nan 4e-16 1e11 1e-32 2048 6e20
            2e24 1048576 2e-22 512 8e28 2e27 8e-28
            1e-23 1e-6 4194304 1e-28 6e-33 1e-29 3e-29
    run: |
      BSTART.TSTORE E8M0
      B.DATR M322ND, Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x41f: (3f75040f3998cc3f 75040f3998cc3f75 040f39a5c0c89a63 1ab1eec0c89a631a b1eec0c89a631aa5 f2ff4ca4158ac4f2 ff4ca4158ac4f2ff 4ca415a5d0933788 dfda25d0933788df da25d0933788dfa5 336b9522141f2033 6b9522141f20336b 952214a5)*3 3f75040f3998cc3f 75040f3998cc3f75 040f39a5c0c89a63 1ab1eec0c89a631a b1eec0c89a631aa5 f2ff4ca4158ac4f2 ff4ca4158ac4f2ff 4ca415a5d0933788 dfda25d0933788df da25d0933788df}}
  - name: local, 19 by 1 of U64
    given:
      a0: 0x418
      a1: 16
      memory: {0x410: (a5)*312}
      tiles:
        T#1:
          dtype: U64
          shape: [32, 4]
          layout: ZN
          pe_mask: 1110
          rows: |
            0x0b8dc9bd7ca544db
            0x468552b7e537c8f3
            0x17cf25acbe2f7e7a
            0x52a6e90763efa8d4
            0x20ab4c132831daed
            0x0b8dc9bd7ca544db
            0x468552b7e537c8f3
            0x17cf25acbe2f7e7a
            0x52a6e90763efa8d4
            0x20ab4c132831daed
            0x0b8dc9bd7ca544db
            0x468552b7e537c8f3
            0x17cf25acbe2f7e7a
            0x52a6e90763efa8d4
            0x20ab4c132831daed
            0x0b8dc9bd7ca544db
            0x468552b7e537c8f3
            0x17cf25acbe2f7e7a
            0x52a6e90763efa8d4
    run: |
      BSTART.TSTORE U64
      B.DATR ZN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x418: db44a57cbdc98d0b, 0x428: f3c837e5b7528546, 0x438: 7a7e2fbeac25cf17, 0x448: d4a8ef6307e9a652, 0x458: edda3128134cab20, 0x468: db44a57cbdc98d0b, 0x478: f3c837e5b7528546, 0x488: 7a7e2fbeac25cf17, 0x498: d4a8ef6307e9a652, 0x4a8: edda3128134cab20, 0x4b8: db44a57cbdc98d0b, 0x4c8: f3c837e5b7528546, 0x4d8: 7a7e2fbeac25cf17, 0x4e8: d4a8ef6307e9a652, 0x4f8: edda3128134cab20, 0x508: db44a57cbdc98d0b, 0x518: f3c837e5b7528546, 0x528: 7a7e2fbeac25cf17, 0x538: d4a8ef6307e9a652}}
  - name: SPART, 19 by 35 of E2M1X2
    given:
      a0: 0x419
      a1: 19
      memory: {0x418: (a5)*362}
      tiles:
        S37:
          dtype: E2M1X2
          shape: [32, 64]
          layout: ColumnMajor
          valid: [19, 35]
          repeat: true
          pad: 3
          initialized: 1111
          published: true
          rows: |
            -6 2 0.5 3 -1 -1.5 4
            1.5 -4 -6 -2 -0.5 6 1
            -1.5 2 1.5 -1 -0 -3 4
            -6 3 -4 -1.5 -0.5 1 -1
            1.5 0.5 -0 -2 -3 3 2
    run: |
      BSTART.TSTORE.SPART E2M1X2
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0010
      BSTOP
    expect: {memory: {0x429: baa6, 0x43c: 79a2, 0x44f: d8a6, 0x462: 29aa, 0x475: 5da4, 0x488: baa6, 0x49b: 79a2, 0x4ae: d8a6, 0x4c1: 29aa, 0x4d4: 5da4, 0x4e7: baa6, 0x4fa: 79a2, 0x50d: d8a6, 0x520: 29aa, 0x533: 5da4, 0x546: baa6, 0x559: 79a2, 0x56c: d8a6, 0x57f: 29aa}}
  - name: Shared, 3 by 259 of U4X2
    given:
      a0: 0x40f
      a1: 0x83
      memory: {0x40e: (a5)*394}
      tiles:
        S37:
          dtype: U4X2
          shape: [4, 512]
          valid: [3, 259]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            4 11 13 8 14 3 12
            10 1 5 15 7 4 8
            13 11 3 10 12 14 6
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x40f: (b48d3e4cdbe8c3)*18 b48d3eaca51af547 (a8517f841af547)*18 a8a5bda3ecd63bca (6ebda3ecd63bca)*17 6ebda3eca6}}
  - name: SPART, 1021 by 1 of HiF8
    given:
      a0: 0x40d
      a1: 2
      memory: {0x40c: (a5)*2043}
      tiles:
        S37:
          dtype: HiF8
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          pad: 4e-6
          initialized: 1111
          published: true
          rows: |
            -1.375
            96
            0.00012
            0x5b
            0.8125
    run: |
      BSTART.TSTORE.SPART HiF8
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0001
      BSTOP
    expect: {memory: {0xa0d: 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8ba54aa57aa55ba5 1da58ba54aa57aa5 5ba51da58ba54aa5 7aa55ba51da58ba5 4aa57aa55ba51da5 8b}}
  - name: SPART, 19 by 3 of TF32
    given:
      a0: 0x45c
      a1: 16
      memory: {0x458: (a5)*308}
      tiles:
        S37:
          dtype: TF32
          shape: [32, 8]
          layout: NZ
          valid: [19, 3]
          repeat: true
          pad: 0x00000005
          initialized: 1111
          published: true
          rows: |
            snan 0x5f696000 0x17968000
            0x8c93e000 4.165e8 0xd7b8a000
            0xd03ba000 1532928 9.24e28
            0x765fc000 0xfa106000 5.23e37
            0x64334000 0xd0118000 0x6a05e000
    run: |
      BSTART.TSTORE.SPART TF32
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x45c: 0020807f0060695f 00809617a5a5a5a5 00e0938c00a0c64d 00a0b8d7a5a5a5a5 00a03bd00020bb49 0040956fa5a5a5a5 00c05f76006010fa 00601d7ea5a5a5a5 00403364008011d0 00e0056aa5a5a5a5 0020807f0060695f 00809617a5a5a5a5 00e0938c00a0c64d 00a0b8d7a5a5a5a5 00a03bd00020bb49 0040956fa5a5a5a5 00c05f76006010fa 00601d7ea5a5a5a5 00403364008011d0 00e0056aa5a5a5a5 0020807f0060695f 00809617a5a5a5a5 00e0938c00a0c64d 00a0b8d7a5a5a5a5 00a03bd00020bb49 0040956fa5a5a5a5 00c05f76006010fa 00601d7ea5a5a5a5 00403364008011d0 00e0056aa5a5a5a5 0020807f0060695f 00809617a5a5a5a5 00e0938c00a0c64d 00a0b8d7a5a5a5a5 00a03bd00020bb49 0040956fa5a5a5a5 00c05f76006010fa 00601d7e}}
  - name: CUBE, 19 by 35 of U4X2
    given:
      a0: 0x40f
      a1: 19
      memory: {0x40e: (a5)*362}
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 40]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [19, 35]
          repeat: true
          rows: |
            3 8 1 10 14 9 5
            4 6 2 13 15 7 8
            1 11 3 9 14 2 13
            12 8 7 5 11 3 4
            9 10 14 6 12 1 8
    run: |
      BSTART.TSTORE U4X2
      B.DATR M322ND, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x40f: (83a19e3518ea5983 a19e3518ea5983a1 9ea5a564d27f4826 fd8764d27f4826fd 8764d27fa8a5b193 2e1d3be9d2b1932e 1d3be9d2b1932ead a58c573bc478b543 8c573bc478b5438c 573ba4a5a96e1c98 eac681a96e1c98ea c681a96e1ca8a5)*3 83a19e3518ea5983 a19e3518ea5983a1 9ea5a564d27f4826 fd8764d27f4826fd 8764d27fa8a5b193 2e1d3be9d2b1932e 1d3be9d2b1932ead a58c573bc478b543 8c573bc478b5438c 573ba4}}
  - name: SPART, 1 by 256 of S32
    given:
      a0: 0x444
      a1: 0x404
      memory: {0x440: (a5)*1032}
      tiles:
        S37: {dtype: S32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0x569f6d70 0x36735e26 0x9e76870d 0xd1239195 0x77f7d913 0x11db4600 0x0f23827c], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART S32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0010
      BSTOP
    expect: {memory: {0x644: (0d87769e959123d1 13d9f7770046db11 7c82230f706d9f56 265e7336)*9 0d87769e}}
  - name: CUBE, 1 by 35 of S32
    given:
      a0: 0x46c
      a1: 0x90
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: S32, shape: [4, 40], layout: CUBE_N8, valid: [1, 35], repeat: true, rows: [0x473ca3db 0x434eb2cb 0x47da7bb7 0xb04552af 0x328a261d 0xf1758f23 0x40e2c6dc]}
    run: |
      BSTART.TSTORE S32
      B.DATR N82ND, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x46c: dba33c47cbb24e43 b77bda47af5245b0 1d268a32238f75f1 dcc6e240dba33c47 cbb24e43b77bda47 af5245b01d268a32 238f75f1dcc6e240 dba33c47cbb24e43 b77bda47af5245b0 1d268a32238f75f1 dcc6e240dba33c47 cbb24e43b77bda47 af5245b01d268a32 238f75f1dcc6e240 dba33c47cbb24e43 b77bda47af5245b0 1d268a32238f75f1 dcc6e240}}
  - name: CUBE, 67 by 1 of U8
    given:
      a0: 0x415
      a1: 2
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          shape: [80, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            7
            100
            3
            202
            113
    run: |
      BSTART.TSTORE U8
      B.DATR N82ND, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x415: 07a564a503a5caa5 71a507a564a503a5 caa571a507a564a5 03a5caa571a507a5 64a503a5caa571a5 07a564a503a5caa5 71a507a564a503a5 caa571a507a564a5 03a5caa571a507a5 64a503a5caa571a5 07a564a503a5caa5 71a507a564a503a5 caa571a507a564a5 03a5caa571a507a5 64a503a5caa571a5 07a564a503a5caa5 71a507a564}}
  - name: local, 13 by 67 of HiF4X2
    given:
      a0: 0x419
      a1: 35
      memory: {0x418: (a5)*456}
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [16, 128]
          layout: NZ
          pe_mask: 1100
          valid: [13, 67]
          repeat: true
          rows: |
            -0.25 0.75 -1 1.75 -1.5 1.5 0.25
            -0 -1.25 1.25 0.75 -0.5 0.5 -1.5
            -1.75 1.75 -0 1.5 -1 0.25 -0.25
            0.5 1.25 -1.75 1 -0.75 -0 1.5
            0.75 -0.25 0.25 1.75 -1 -0.5 0.5
    run: |
      BSTART.TSTORE HiF4X2
      B.DATR NZ2ND, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x419: (397c6e91c3e71639 7c6e91c3e716397c 6e91c3e716397c6e 91c3e716397c6e91 c3a7a5d8352a8e5d a3e2d8352a8e5da3 e2d8352a8e5da3e2 d8352a8e5da3e2d8 352a8e5da3a57f68 1cf987c6917f681c f987c6917f681cf9 87c6917f681cf987 c6917f681cf987a6 a5524f8b26f5b468 524f8b26f5b46852 4f8b26f5b468524f 8b26f5b468524f8b 26f5a4a59371ac32 19c72a9371ac3219 c72a9371ac3219c7 2a9371ac3219c72a 9371ac3219a7a5)*2 397c6e91c3e71639 7c6e91c3e716397c 6e91c3e716397c6e 91c3e716397c6e91 c3a7a5d8352a8e5d a3e2d8352a8e5da3 e2d8352a8e5da3e2 d8352a8e5da3e2d8 352a8e5da3a57f68 1cf987c6917f681c f987c6917f681cf9 87c6917f681cf987 c6917f681cf987a6}}
  - name: Shared, 1 by 259 of FP16
    given:
      a0: 0x422
      a1: 0x208
      memory: {0x420: (a5)*522}
      tiles:
        S37: {dtype: FP16, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [snan 1.612 0x8501 0x20a8 0x870a -14240 50400], pad: 3e-7, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE FP16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x422: (017c733e0185a820 0a87f4f2277a)*37}}
  - name: SPART, 67 by 1 of E5M2
    given:
      a0: 0x401
      a1: 2
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: E5M2
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          pad: 8e-5
          initialized: 1111
          published: true
          rows: |
            snan
            -1536
            0xfd
            -448
            0.003
    run: |
      BSTART.TSTORE.SPART E5M2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x401: 7da5e6a5fda5dfa5 1aa57da5e6a5fda5 dfa51aa57da5e6a5 fda5dfa51aa57da5 e6a5fda5dfa51aa5 7da5e6a5fda5dfa5 1aa57da5e6a5fda5 dfa51aa57da5e6a5 fda5dfa51aa57da5 e6a5fda5dfa51aa5 7da5e6a5fda5dfa5 1aa57da5e6a5fda5 dfa51aa57da5e6a5 fda5dfa51aa57da5 e6a5fda5dfa51aa5 7da5e6a5fda5dfa5 1aa57da5e6}}
  - name: local, 3 by 128 of U16
    given:
      a0: 0x42e
      a1: 0x102
      memory: {0x42c: (a5)*776}
      tiles:
        T#1:
          dtype: U16
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          rows: |
            47720 10018 54083 44939 7003 42892 33456
            15019 26316 10020 57900 39101 26827 46320
            2495 51372 3685 24437 51797 17717 17771
    run: |
      BSTART.TSTORE U16
      B.DATR DN2ND, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42e: (68ba222743d38baf 5b1b8ca7b082)*18 68ba2227a5a5ab3a (cc6624272ce2bd98 cb68f0b4ab3a)*18 cc66a5a5bf09acc8 (650e755f55ca3545 6b45bf09acc8)*18}}
  - name: local, 13 by 67 of S4X2
    given:
      a0: 0x40b
      a1: 35
      memory: {0x40a: (a5)*456}
      tiles:
        T#1:
          dtype: S4X2
          shape: [16, 128]
          layout: NZ
          pe_mask: 1110
          valid: [13, 67]
          repeat: true
          rows: |
            -8 6 -6 -2 -3 2 4
            -5 5 -7 3 -4 -1 -3
            -8 1 6 -6 -5 -2 2
            4 3 -7 -8 7 1 -6
            -2 5 -5 -1 6 -8 2
    run: |
      BSTART.TSTORE S4X2
      B.DATR NZ2ND, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40b: (68ea2d84a6de4268 ea2d84a6de4268ea 2d84a6de4268ea2d 84a6de4268ea2d84 a6aea55b39fcbd95 c3df5b39fcbd95c3 df5b39fcbd95c3df 5b39fcbd95c3df5b 39fcbd95a3a518a6 eb8261ba2e18a6eb 8261ba2e18a6eb82 61ba2e18a6eb8261 ba2e18a6eb8261aa a53489174a9378a1 3489174a9378a134 89174a9378a13489 174a9378a1348917 4a93a8a55efb86e2 b56f285efb86e2b5 6f285efb86e2b56f 285efb86e2b56f28 5efb86e2b5afa5)*2 68ea2d84a6de4268 ea2d84a6de4268ea 2d84a6de4268ea2d 84a6de4268ea2d84 a6aea55b39fcbd95 c3df5b39fcbd95c3 df5b39fcbd95c3df 5b39fcbd95c3df5b 39fcbd95a3a518a6 eb8261ba2e18a6eb 8261ba2e18a6eb82 61ba2e18a6eb8261 ba2e18a6eb8261aa}}
  - name: Shared, 19 by 35 of S4X2
    given:
      a0: 0x403
      a1: 19
      memory: {0x402: (a5)*362}
      tiles:
        S37:
          dtype: S4X2
          shape: [32, 64]
          valid: [19, 35]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            3 6 -4 -6 1 2 -3
            -8 -5 -2 5 4 7 6
            -1 -4 1 -6 -7 -8 -3
            -5 4 7 5 2 -1 1
            -6 -2 -3 3 4 6 2
    run: |
      BSTART.TSTORE S4X2
      C.B.DIMI 35, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x403: (63ac213dc61ad263 ac213dc61ad263ac 21ada5b85e7486eb 4567b85e7486eb45 67b85e74a6a5cfa1 89fd1c9ad8cfa189 fd1c9ad8cfa189ad a54b57f2b174251f 4b57f2b174251f4b 57f2a1a5ea3d64a2 de4326ea3d64a2de 4326ea3d64a2a5)*3 63ac213dc61ad263 ac213dc61ad263ac 21ada5b85e7486eb 4567b85e7486eb45 67b85e74a6a5cfa1 89fd1c9ad8cfa189 fd1c9ad8cfa189ad a54b57f2b174251f 4b57f2b174251f4b 57f2a1}}
  - name: SPART, 1 by 256 of HF32
    given:
      a0: 0x46c
      a1: 0x404
      memory: {0x468: (a5)*1032}
      tiles:
        S37: {dtype: HF32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [snan 0x2cec8000 0x0c91b000 0xb2daf000 0x2124c000 0xe182c000 0xb1479000], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART HF32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0100
      BSTOP
    expect: {memory: {0x56c: (0080ec2c00b0910c 00f0dab200c02421 00c082e1009047b1 0010807f)*9 0080ec2c}}
  - name: local, 67 by 1 of HF32
    given:
      a0: 0x44c
      a1: 8
      memory: {0x448: (a5)*540}
      tiles:
        T#1:
          dtype: HF32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x1266d000
            -0.5786
            0xd7b65000
            0x92239000
    run: |
      BSTART.TSTORE HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x44c: (0010807fa5a5a5a5 00d06612a5a5a5a5 002014bfa5a5a5a5 0050b6d7a5a5a5a5 00902392a5a5a5a5)*13 0010807fa5a5a5a5 00d06612}}
  - name: Shared, 61 by 1 of S16
    given:
      a0: 0x406
      a1: 4
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: S16
          layout: ColumnMajor
          valid: [61, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            17363
            -13077
            -25113
            21793
            -22251
    run: |
      BSTART.TSTORE S16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x406: d343a5a5ebcca5a5 e79da5a52155a5a5 15a9a5a5d343a5a5 ebcca5a5e79da5a5 2155a5a515a9a5a5 d343a5a5ebcca5a5 e79da5a52155a5a5 15a9a5a5d343a5a5 ebcca5a5e79da5a5 2155a5a515a9a5a5 d343a5a5ebcca5a5 e79da5a52155a5a5 15a9a5a5d343a5a5 ebcca5a5e79da5a5 2155a5a515a9a5a5 d343a5a5ebcca5a5 e79da5a52155a5a5 15a9a5a5d343a5a5 ebcca5a5e79da5a5 2155a5a515a9a5a5 d343a5a5ebcca5a5 e79da5a52155a5a5 15a9a5a5d343a5a5 ebcca5a5e79da5a5 2155a5a515a9a5a5 d343a5a5ebcca5a5 e79da5a52155a5a5 15a9a5a5d343a5a5 ebcca5a5e79da5a5 2155a5a515a9a5a5 d343}}
  - name: SPART, 259 by 1 of S8
    given:
      a0: 0x417
      a1: 2
      memory: {0x416: (a5)*519}
      tiles:
        S37:
          dtype: S8
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            63
            83
            29
            93
            -77
    run: |
      BSTART.TSTORE.SPART S8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0001
      BSTOP
    expect: {}
  - name: Shared, 3 by 256 of HiF8
    given:
      a0: 0x411
      a1: 0x101
      memory: {0x410: (a5)*772}
      tiles:
        S37:
          dtype: HiF8
          shape: [4, 256]
          valid: [3, 256]
          repeat: true
          pad: 4e-6
          initialized: 1111
          published: true
          rows: |
            -0.0004 -1 -3.75 112 0xbb -0.125 -1e-6
            -4.5 -128 -5e-7 0.0002 -16 1.75 3.75
            -96 -2.5 0x3f 1.375 0xbd -4.5 -24
    run: |
      BSTART.TSTORE HiF8
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x411: (f988974bbbb883)*36 f988974ba5a1cc82 (7bc00e17a1cc82)*36 7ba5ca923f0bbda1 (c2ca923f0bbda1)*35 c2ca923f0b}}
  - name: SPART, 1 by 256 of TF32
    given:
      a0: 0x474
      a1: 0x404
      memory: {0x470: (a5)*1032}
      tiles:
        S37: {dtype: TF32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [snan 8.2e-26 0x85a2c000 0xe3b34000 0xed06c000 0x89c18000 6.85e25], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART TF32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1000
      BSTOP
    expect: {memory: {0x474: (0020807f0000cb15 00c0a2850040b3e3 00c006ed0080c189 00a0626a)*9 0020807f}}
  - name: Shared, 1 by 67 of S64
    given:
      a0: 0x498
      a1: 0x220
      memory: {0x490: (a5)*552}
      tiles:
        S37: {dtype: S64, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [0xff2b9baf78e6403f 0x617238927d4d4980 0x66a52ba7a07c3338 0xedf7f80867413782 0xf142dc009dbf507e 0x288db8bb8f270955 0x9fe0fad875417fb8], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE S64
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x498: (3f40e678af9b2bff 80494d7d92387261 38337ca0a72ba566 8237416708f8f7ed 7e50bf9d00dc42f1 5509278fbbb88d28 b87f4175d8fae09f)*9 3f40e678af9b2bff 80494d7d92387261 38337ca0a72ba566 8237416708f8f7ed}}
  - name: Shared, 1 by 256 of FP32
    given:
      a0: 0x46c
      a1: 0x404
      memory: {0x468: (a5)*1032}
      tiles:
        S37: {dtype: FP32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [snan 0xec717182 0x449be90f 0x5f4a8772 0xc1dfd145 0x27fd32be 0x9eb729d2], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE FP32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x46c: (0100807f827171ec 0fe99b4472874a5f 45d1dfc1be32fd27 d229b79e)*36 0100807f827171ec 0fe99b4472874a5f}}
  - name: Shared, 1021 by 1 of E3M2
    given:
      a0: 0x413
      a1: 2
      memory: {0x412: (a5)*2043}
      tiles:
        S37:
          dtype: E3M2
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: 0.3125
          initialized: 1111
          published: true
          rows: |
            0.4375
            10
            3.5
            -1.5
            0.875
    run: |
      BSTART.TSTORE E3M2
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x413: (07a519a513a52ea5 0ba5)*204 07}}
  - name: SPART, 1 by 67 of S8
    given:
      a0: 0x419
      a1: 68
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37: {dtype: S8, layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [121 -42 123 -122 -91 60 -41], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART S8
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0100
      BSTOP
    expect: {memory: {0x43a: 3cd779d67b86a53c d779d67b86a53cd7 79d67b86a53cd779 d67b86a53cd779}}
  - name: SPART, 3 by 19 of FP64
    given:
      a0: 0x408
      a1: 0xa0
      memory: {0x400: (a5)*488}
      tiles:
        S37:
          dtype: FP64
          shape: [4, 32]
          layout: ColumnMajor
          valid: [3, 19]
          repeat: true
          pad: 0x0000000000000005
          initialized: 1111
          published: true
          rows: |
            snan 0x7ed32517c8122c54 0x2c41b64bf8917db4 0x9d1ea51cfc30a28b 0x5eed3ff51a59179b 0x36c8d9e6e2a1ea50 0xd99626714f6dbdb6
            0x744d74415b36c6c2 0x758d3a5940374663 0x7d9dd264f5e09e62 0x4d34f60cbcefdbf5 0xf6e52368c58b3768 0x6b317e8de83e74b6 0x9aaa3c88249458b7
            0x6a1f1d030e82b6f0 0xb21b02877a15d2c3 0x2deef3c8f34816e2 0x5d1596ef98f60fa5 0xc77c322f1f101627 0x6d241722556ec2d9 0xaa434ce2617c58d1
    run: |
      BSTART.TSTORE.SPART FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0010
      BSTOP
    expect: {memory: {0x488: b47d91f84bb6412c 8ba230fc1ca51e9d 9b17591af53fed5e, 0x528: 629ee0f564d29d7d f5dbefbc0cf6344d 68378bc56823e5f6, 0x5c8: e21648f3c8f3ee2d a50ff698ef96155d 2716101f2f327cc7}}
  - name: SPART, 3 by 512 of E2M1X2
    given:
      a0: 0x415
      a1: 0x101
      memory: {0x414: (a5)*772}
      tiles:
        S37:
          dtype: E2M1X2
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          pad: 3
          initialized: 1111
          published: true
          rows: |
            1 -6 -4 -1.5 -2 2 1.5
            -3 3 4 6 -1 -4 -6
            2 -2 -0.5 -1.5 4 3 0.5
    run: |
      BSTART.TSTORE.SPART E2M1X2
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0010
      BSTOP
    expect: {memory: {0x617: (c4b956419c6b15)*36 c4b95641}}
  - name: Shared, 1 by 64 of S64
    given:
      a0: 0x4d8
      a1: 0x208
      memory: {0x4d0: (a5)*528}
      tiles:
        S37: {dtype: S64, shape: [1, 64], valid: [1, 64], repeat: true, rows: [0x4bf15c22cae5c336 0xba9962e299802d64 0xdcb634e039b4aa08 0x534ffb0a263896ea 0xea42d0f2f379a608 0x6ddfefcb1ab7105d 0xdaf8dd4330123a95], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE S64
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x4d8: (36c3e5ca225cf14b 642d8099e26299ba 08aab439e034b6dc ea9638260afb4f53 08a679f3f2d042ea 5d10b71acbefdf6d 953a123043ddf8da)*9 36c3e5ca225cf14b}}
  - name: SPART, 1 by 67 of FP32
    given:
      a0: 0x404
      a1: 0x110
      memory: {0x400: (a5)*276}
      tiles:
        S37: {dtype: FP32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 0x8974c730 0xf4a97e10 0xe29ee8c7 0x1c743d8a 0x888fb132 0x5feb2a9d], pad: 7e-45, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1100
      BSTOP
    expect: {memory: {0x404: (0100807f30c77489 107ea9f4c7e89ee2 8a3d741c32b18f88 9d2aeb5f)*9 0100807f}}
  - name: CUBE, 19 by 1 of HF32
    given:
      a0: 0x424
      a1: 8
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          shape: [20, 8]
          layout: CUBE_N8
          rows: |
            snan
            -128320
            0.21246
            0x8b650000
            4.13e16
            snan
            -128320
            0.21246
            0x8b650000
            4.13e16
            snan
            -128320
            0.21246
            0x8b650000
            4.13e16
            snan
            -128320
            0.21246
            0x8b650000
    run: |
      BSTART.TSTORE HF32
      B.DATR N82ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x424: 0010807fa5a5a5a5 00a0fac7a5a5a5a5 0090593ea5a5a5a5 0000658ba5a5a5a5 00c0125ba5a5a5a5 0010807fa5a5a5a5 00a0fac7a5a5a5a5 0090593ea5a5a5a5 0000658ba5a5a5a5 00c0125ba5a5a5a5 0010807fa5a5a5a5 00a0fac7a5a5a5a5 0090593ea5a5a5a5 0000658ba5a5a5a5 00c0125ba5a5a5a5 0010807fa5a5a5a5 00a0fac7a5a5a5a5 0090593ea5a5a5a5 0000658b}}
  - name: Shared, 3 by 128 of U8
    given:
      a0: 0x41d
      a1: 0x81
      memory: {0x41c: (a5)*388}
      tiles:
        S37:
          dtype: U8
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            92 110 45 190 185 198 15
            25 243 30 5 133 69 131
            49 137 240 145 91 51 179
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x41d: (5c6e2dbeb9c60f)*18 5c6ea519f31e0585 (458319f31e0585)*17 458319f3a53189f0 (915b33b33189f0)*17 915b33b33189}}
  - name: Shared, 67 by 1 of E2M1X2
    given:
      a0: 0x405
      a1: 2
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: E2M1X2
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          pad: 3
          initialized: 1111
          published: true
          rows: |
            -0.5
            4
            -6
            1.5
            -0
    run: |
      BSTART.TSTORE E2M1X2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x405: a9a5a6a5afa5a3a5 a8a5a9a5a6a5afa5 a3a5a8a5a9a5a6a5 afa5a3a5a8a5a9a5 a6a5afa5a3a5a8a5 a9a5a6a5afa5a3a5 a8a5a9a5a6a5afa5 a3a5a8a5a9a5a6a5 afa5a3a5a8a5a9a5 a6a5afa5a3a5a8a5 a9a5a6a5afa5a3a5 a8a5a9a5a6a5afa5 a3a5a8a5a9a5a6a5 afa5a3a5a8a5a9a5 a6a5afa5a3a5a8a5 a9a5a6a5afa5a3a5 a8a5a9a5a6}}
  - name: CUBE, 1 by 64 of E3M2
    given:
      a0: 0x407
      a1: 65
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: E3M2, shape: [16, 64], layout: CUBE_M16, valid: [1, 64], repeat: true, rows: [-0.4375 0.4375 -4 1.5 -0.625 1.25 -1]}
    run: |
      BSTART.TSTORE E3M2
      B.DATR M162ND, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x407: 2707340e290d2c27 07340e290d2c2707 340e290d2c270734 0e290d2c2707340e 290d2c2707340e29 0d2c2707340e290d 2c2707340e290d2c 2707340e290d2c27}}
  - name: Shared, 3 by 128 of FP16
    given:
      a0: 0x402
      a1: 0x102
      memory: {0x400: (a5)*776}
      tiles:
        S37:
          dtype: FP16
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan 3.45e-5 12472 -0.4114 2.43 7080 1.001
            -0.0211 0x8798 3.076 0x8c10 -675.5 11632 -23488
            -5008 0x187d 0.0986 0x56fd -1.171 -133.25 0.2288
    run: |
      BSTART.TSTORE FP16
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x402: (017c4302177295b6 dc40ea6e013c)*18 017c4302a5a567a5 (98872742108c47e1 ae71bcf567a5)*18 9887a5a5e4ec7d18 (4f2efd56afbc2ad8 5233e4ec7d18)*18}}
  - name: SPART, 1 by 67 of TF32
    given:
      a0: 0x434
      a1: 0x110
      memory: {0x430: (a5)*276}
      tiles:
        S37: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 0xd8d16000 0x8b92c000 0xb32cc000 0xe089e000 0xa3488000 0xae686000], pad: 0x00000005, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x434: (0020807f0060d1d8 00c0928b00c02cb3 00e089e0008048a3 006068ae)*9 0020807f0060d1d8 00c0928b00c02cb3}}
  - name: Shared, 1 by 256 of E1M2X2
    given:
      a0: 0x41d
      a1: 0x81
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37: {dtype: E1M2X2, valid: [1, 256], repeat: true, rows: [-0.25 1.25 -1 -1.5 1.5 0.75 -0.5], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE E1M2X2
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x41d: 59ec369ac56ea359 ec369ac56ea359ec 369ac56ea359ec36 9ac56ea359ec369a c56ea359ec369ac5 6ea359ec369ac56e a359ec369ac56ea3 59ec369ac56ea359 ec369ac56ea359ec 369ac56ea359ec36 9ac56ea359ec369a c56ea359ec369ac5 6ea359ec369ac56e a359ec369ac56ea3 59ec369ac56ea359 ec369ac56ea359ec}}
  - name: SPART, 1 by 259 of E5M2
    given:
      a0: 0x41d
      a1: 0x104
      memory: {0x41c: (a5)*261}
      tiles:
        S37: {dtype: E5M2, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan 1792 -7 896 -24576 0xad 0.0005], pad: 8e-5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART E5M2
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x41d: (7d67c763f6ad10)*37}}
  - name: Shared, 1 by 67 of E2M3
    given:
      a0: 0x40f
      a1: 68
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37: {dtype: E2M3, layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [-0.875 1.625 0.75 -1.25 -1.875 -3 1.375], pad: 0.625, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE E2M3
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x40f: 270d062a2f340b27 0d062a2f340b270d 062a2f340b270d06 2a2f340b270d062a 2f340b270d062a2f 340b270d062a2f34 0b270d062a2f340b 270d062a2f340b27 0d062a}}
  - name: local, 61 by 1 of FP32
    given:
      a0: 0x424
      a1: 8
      memory: {0x420: (a5)*492}
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 1]
          pe_mask: 1100
          valid: [61, 1]
          repeat: true
          rows: |
            snan
            0x8785efdb
            0x16654187
            0x88594e15
            0x30ea4424
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x424: 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807fa5a5a5a5 dbef8587a5a5a5a5 87416516a5a5a5a5 154e5988a5a5a5a5 2444ea30a5a5a5a5 0100807f}}
  - name: local, 1 by 64 of U64
    given:
      a0: 0x438
      a1: 0x208
      memory: {0x430: (a5)*528}
      tiles:
        T#1: {dtype: U64, shape: [1, 64], layout: ColumnMajor, pe_mask: 1110, valid: [1, 64], repeat: true, rows: [0x3a8581a8f43c072f 0xb06b7d7c9f8482b5 0x9d6581ac4d63b7ac 0x5493e552973ced3c 0x6d8ae55adbad2e59 0xcf2631f76943165a 0x56e465c2d1a1ee92]}
    run: |
      BSTART.TSTORE U64
      B.DATR DN2ND, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x438: (2f073cf4a881853a b582849f7c7d6bb0 acb7634dac81659d 3ced3c9752e59354 592eaddb5ae58a6d 5a164369f73126cf 92eea1d1c265e456)*9 2f073cf4a881853a}}
  - name: Shared, 1 by 67 of S16
    given:
      a0: 0x42e
      a1: 0x88
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37: {dtype: S16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [32257 -13974 31740 -15453 19452 16649 13693], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE S16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x42e: 017e6ac9fc7ba3c3 fc4b09417d35017e 6ac9fc7ba3c3fc4b 09417d35017e6ac9 fc7ba3c3fc4b0941 7d35017e6ac9fc7b a3c3fc4b09417d35 017e6ac9fc7ba3c3 fc4b09417d35017e 6ac9fc7ba3c3fc4b 09417d35017e6ac9 fc7ba3c3fc4b0941 7d35017e6ac9fc7b a3c3fc4b09417d35 017e6ac9fc7ba3c3 fc4b09417d35017e 6ac9fc7ba3c3}}
  - name: SPART, 1021 by 1 of E2M1X2
    given:
      a0: 0x41d
      a1: 2
      memory: {0x41c: (a5)*2043}
      tiles:
        S37:
          dtype: E2M1X2
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: 3
          initialized: 1111
          published: true
          rows: |
            4
            6
            -1
            3
            -6
    run: |
      BSTART.TSTORE.SPART E2M1X2
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x41d: (a6a5a7a5aaa5a5a5 afa5)*153 a6a5a7a5aa}}
  - name: local, 1 by 64 of HF32
    given:
      a0: 0x454
      a1: 0x104
      memory: {0x450: (a5)*264}
      tiles:
        T#1: {dtype: HF32, shape: [1, 64], pe_mask: 0001, valid: [1, 64], repeat: true, rows: [snan 1656.5 -80.875 0x60dcc000 0xdcddf000 0x33675000 0x94eac000]}
    run: |
      BSTART.TSTORE HF32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x454: (0010807f0010cf44 00c0a1c200c0dc60 00f0dddc00506733 00c0ea94)*9 0010807f}}
  - name: local, 1 by 67 of FP64
    given:
      a0: 0x468
      a1: 0x220
      memory: {0x460: (a5)*552}
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [snan 0x6117458fab26c294 0xf9946180164930a1 0x92dc5869d06067be 0x6313f668de38556a 0x7d00afda1333ef38 0x6c76772f278fd722]}
    run: |
      BSTART.TSTORE FP64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x468: (010000000000f07f 94c226ab8f451761 a1304916806194f9 be6760d06958dc92 6a5538de68f61363 38ef3313daaf007d 22d78f272f77766c)*9 010000000000f07f 94c226ab8f451761 a1304916806194f9 be6760d06958dc92}}
  - name: CUBE, 19 by 1 of U32
    given:
      a0: 0x46c
      a1: 8
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            0x13dc0103
            0x0c8c58f1
            0x671334b2
            0x68f43d82
            0xf9462863
            0x13dc0103
            0x0c8c58f1
            0x671334b2
            0x68f43d82
            0xf9462863
            0x13dc0103
            0x0c8c58f1
            0x671334b2
            0x68f43d82
            0xf9462863
            0x13dc0103
            0x0c8c58f1
            0x671334b2
            0x68f43d82
    run: |
      BSTART.TSTORE U32
      B.DATR M322ND, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x46c: 0301dc13a5a5a5a5 f1588c0ca5a5a5a5 b2341367a5a5a5a5 823df468a5a5a5a5 632846f9a5a5a5a5 0301dc13a5a5a5a5 f1588c0ca5a5a5a5 b2341367a5a5a5a5 823df468a5a5a5a5 632846f9a5a5a5a5 0301dc13a5a5a5a5 f1588c0ca5a5a5a5 b2341367a5a5a5a5 823df468a5a5a5a5 632846f9a5a5a5a5 0301dc13a5a5a5a5 f1588c0ca5a5a5a5 b2341367a5a5a5a5 823df468}}
  - name: CUBE, 1 by 64 of TF32
    given:
      a0: 0x424
      a1: 0x104
      memory: {0x420: (a5)*264}
      tiles:
        T#1: {dtype: TF32, shape: [4, 64], layout: CUBE_N8, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [snan 0x0fbb0000 0xb5cdc000 0x5da40000 0.0867 0xadd00000 0x3b8e6000]}
    run: |
      BSTART.TSTORE TF32
      B.DATR N82ND, Null
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x424: (0020807f0000bb0f 00c0cdb50000a45d 0080b13d0000d0ad 00608e3b)*9 0020807f}}
  - name: Shared, 61 by 1 of U16
    given:
      a0: 0x432
      a1: 4
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: U16
          layout: ColumnMajor
          valid: [61, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            11568
            6523
            5958
            47105
            24956
    run: |
      BSTART.TSTORE U16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x432: 302da5a57b19a5a5 4617a5a501b8a5a5 7c61a5a5302da5a5 7b19a5a54617a5a5 01b8a5a57c61a5a5 302da5a57b19a5a5 4617a5a501b8a5a5 7c61a5a5302da5a5 7b19a5a54617a5a5 01b8a5a57c61a5a5 302da5a57b19a5a5 4617a5a501b8a5a5 7c61a5a5302da5a5 7b19a5a54617a5a5 01b8a5a57c61a5a5 302da5a57b19a5a5 4617a5a501b8a5a5 7c61a5a5302da5a5 7b19a5a54617a5a5 01b8a5a57c61a5a5 302da5a57b19a5a5 4617a5a501b8a5a5 7c61a5a5302da5a5 7b19a5a54617a5a5 01b8a5a57c61a5a5 302da5a57b19a5a5 4617a5a501b8a5a5 7c61a5a5302da5a5 7b19a5a54617a5a5 01b8a5a57c61a5a5 302d}}
  - name: SPART, 1 by 512 of E4M3
    given:
      a0: 0x409
      a1: 0x201
      memory: {0x408: (a5)*514}
      tiles:
        S37: {dtype: E4M3, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [4 -8 0x1f 0.75 0x85 256 -56], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART E4M3
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0100
      BSTOP
    expect: {memory: {0x489: 1f348578e648d01f 348578e648d01f34 8578e648d01f3485 78e648d01f348578 e648d01f348578e6 48d01f348578e648 d01f348578e648d0 1f348578e648d01f 348578e648d01f34 8578e648d01f3485 78e648d01f348578 e648d01f348578e6 48d01f348578e648 d01f348578e648d0 1f348578e648d01f 348578e648d01f34}}
  - name: local, 67 by 1 of S64
    given:
      a0: 0x4b8
      a1: 16
      memory: {0x4b0: (a5)*1080}
      tiles:
        T#1:
          dtype: S64
          shape: [128, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            0x59e38d9ca6b67fde
            0x78adaa8478d08a85
            0x6b961a2bbd79f042
            0x7fbc6dc7d554630a
            0x39578a059159148c
    run: |
      BSTART.TSTORE S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x4b8: (de7fb6a69c8de359 a5a5a5a5a5a5a5a5 858ad07884aaad78 a5a5a5a5a5a5a5a5 42f079bd2b1a966b a5a5a5a5a5a5a5a5 0a6354d5c76dbc7f a5a5a5a5a5a5a5a5 8c145991058a5739 a5a5a5a5a5a5a5a5)*13 de7fb6a69c8de359 a5a5a5a5a5a5a5a5 858ad07884aaad78}}
  - name: SPART, 3 by 131 of U8
    given:
      a0: 0x401
      a1: 0x84
      memory: {0x400: (a5)*397}
      tiles:
        S37:
          dtype: U8
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            188 217 179 88 255 142 132
            214 64 21 176 129 190 5
            164 90 204 45 50 41 27
    run: |
      BSTART.TSTORE.SPART U8
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0010
      BSTOP
    expect: {memory: {0x481: b358ff, 0x505: 15b081, 0x589: cc2d32}}
  - name: SPART, 3 by 131 of E8M0
    given:
      a0: 0x409
      a1: 0x84
      memory: {0x408: (a5)*397}
      tiles:
        S37:
          dtype: E8M0
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          pad: 2e-37
          initialized: 1111
          published: true
          rows: |
            2e29 2e-35 2097152 4e34 4e37 6e17 6e-5
            0.0005 3e-5 1.5e20 1.5e-11 1e-28 2e26 1e34
            2e-36 0.125 5e15 1e-17 3e7 6e29 8e22
    run: |
      BSTART.TSTORE.SPART E8M0
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x409: (e00c94f2fcba71)*18 e00c94f2fca57470 (c25b22d6f07470)*18 c25b22a5087cb347 (98e2cb087cb347)*18 98}}
  - name: SPART, 19 by 3 of S64
    given:
      a0: 0x4c8
      a1: 32
      memory: {0x4c0: (a5)*616}
      tiles:
        S37:
          dtype: S64
          shape: [32, 4]
          layout: NZ
          valid: [19, 3]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x94fbdde82816ae13 0xb1b4e4743183eaaa 0xfcb2500517986188
            0x4b02c903ade024fe 0x1290104d3bfa6b87 0x6dc9ba167e815ecc
            0xd8ca58439b3b290d 0x16e55aebf472b6e1 0x117e1bfbc8e191f2
            0xbeec7363f8659f32 0x5d16136b734379ff 0x939fd5f4f56bb1d8
            0x6804cb04484cbce3 0x93eeae7f0a342fcb 0x06e49505ab00262d
    run: |
      BSTART.TSTORE.SPART S64
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0010
      BSTOP
    expect: {memory: {0x6c8: fe24e0ad03c9024b 876bfa3b4d109012 cc5e817e16bac96d, 0x6e8: 0d293b9b4358cad8 e1b672f4eb5ae516 f291e1c8fb1b7e11, 0x708: 329f65f86373ecbe ff7943736b13165d d8b16bf5f4d59f93}}
  - name: local, 67 by 1 of S16
    given:
      a0: 0x40a
      a1: 4
      memory: {0x408: (a5)*270}
      tiles:
        T#1:
          dtype: S16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            2447
            -13514
            13409
            -17614
            18646
    run: |
      BSTART.TSTORE S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40a: 8f09a5a536cba5a5 6134a5a532bba5a5 d648a5a58f09a5a5 36cba5a56134a5a5 32bba5a5d648a5a5 8f09a5a536cba5a5 6134a5a532bba5a5 d648a5a58f09a5a5 36cba5a56134a5a5 32bba5a5d648a5a5 8f09a5a536cba5a5 6134a5a532bba5a5 d648a5a58f09a5a5 36cba5a56134a5a5 32bba5a5d648a5a5 8f09a5a536cba5a5 6134a5a532bba5a5 d648a5a58f09a5a5 36cba5a56134a5a5 32bba5a5d648a5a5 8f09a5a536cba5a5 6134a5a532bba5a5 d648a5a58f09a5a5 36cba5a56134a5a5 32bba5a5d648a5a5 8f09a5a536cba5a5 6134a5a532bba5a5 d648a5a58f09a5a5 36cba5a56134a5a5 32bba5a5d648a5a5 8f09a5a536cba5a5 6134a5a532bba5a5 d648a5a58f09a5a5 36cb}}
  - name: local, 1 by 512 of BF16
    given:
      a0: 0x416
      a1: 0x402
      memory: {0x414: (a5)*1028}
      tiles:
        T#1: {dtype: BF16, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [snan 0xaa3c -4.1e23 3.6e-28 0xccde 0xc171 776]}
    run: |
      BSTART.TSTORE BF16
      B.DATR DN2ND, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x416: (817f3caaaee6e411 decc71c14244)*73 817f}}
  - name: local, 1 by 256 of FP16
    given:
      a0: 0x40a
      a1: 0x202
      memory: {0x408: (a5)*516}
      tiles:
        T#1: {dtype: FP16, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [snan 9744 0.723 721 -3.225 0x0c4b 0xfe16]}
    run: |
      BSTART.TSTORE FP16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x40a: (017cc270c939a261 73c24b0c16fe)*36 017cc270c939a261}}
  - name: local, 67 by 1 of U64
    given:
      a0: 0x4b8
      a1: 16
      memory: {0x4b0: (a5)*1080}
      tiles:
        T#1:
          dtype: U64
          shape: [128, 1]
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            0x4676c82f59d7a153
            0x6b5bd9f18648cae5
            0x2ec7bf06a3ef2e23
            0x4905ef14b6d03aa1
            0x99285c43710a5723
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x4b8: (53a1d7592fc87646 a5a5a5a5a5a5a5a5 e5ca4886f1d95b6b a5a5a5a5a5a5a5a5 232eefa306bfc72e a5a5a5a5a5a5a5a5 a13ad0b614ef0549 a5a5a5a5a5a5a5a5 23570a71435c2899 a5a5a5a5a5a5a5a5)*13 53a1d7592fc87646 a5a5a5a5a5a5a5a5 e5ca4886f1d95b6b}}
  - name: local, 67 by 1 of BF16
    given:
      a0: 0x412
      a1: 4
      memory: {0x410: (a5)*270}
      tiles:
        T#1:
          dtype: BF16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x13e4
            0x0e8f
            0xa88d
            0xaac4
    run: |
      BSTART.TSTORE BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x412: 817fa5a5e413a5a5 8f0ea5a58da8a5a5 c4aaa5a5817fa5a5 e413a5a58f0ea5a5 8da8a5a5c4aaa5a5 817fa5a5e413a5a5 8f0ea5a58da8a5a5 c4aaa5a5817fa5a5 e413a5a58f0ea5a5 8da8a5a5c4aaa5a5 817fa5a5e413a5a5 8f0ea5a58da8a5a5 c4aaa5a5817fa5a5 e413a5a58f0ea5a5 8da8a5a5c4aaa5a5 817fa5a5e413a5a5 8f0ea5a58da8a5a5 c4aaa5a5817fa5a5 e413a5a58f0ea5a5 8da8a5a5c4aaa5a5 817fa5a5e413a5a5 8f0ea5a58da8a5a5 c4aaa5a5817fa5a5 e413a5a58f0ea5a5 8da8a5a5c4aaa5a5 817fa5a5e413a5a5 8f0ea5a58da8a5a5 c4aaa5a5817fa5a5 e413a5a58f0ea5a5 8da8a5a5c4aaa5a5 817fa5a5e413a5a5 8f0ea5a58da8a5a5 c4aaa5a5817fa5a5 e413}}
  - name: SPART, 259 by 1 of S16
    given:
      a0: 0x432
      a1: 4
      memory: {0x430: (a5)*1038}
      tiles:
        S37:
          dtype: S16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            18695
            6213
            27239
            21552
            -4223
    run: |
      BSTART.TSTORE.SPART S16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x432: (0749a5a54518a5a5 676aa5a53054a5a5 81efa5a5)*51 0749a5a54518a5a5 676aa5a53054}}
  - name: SPART, 1 by 259 of U16
    given:
      a0: 0x416
      a1: 0x208
      memory: {0x414: (a5)*522}
      tiles:
        S37: {dtype: U16, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [14912 137 26090 22612 34431 21915 20261], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART U16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=0100
      BSTOP
    expect: {memory: {0x516: (ea6554587f869b55 254f403a8900)*18 ea655458}}
  - name: Shared, 3 by 256 of E4M3
    given:
      a0: 0x417
      a1: 0x101
      memory: {0x416: (a5)*772}
      tiles:
        S37:
          dtype: E4M3
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 256]
          repeat: true
          pad: 0x05
          initialized: 1111
          published: true
          rows: |
            -120 -3.25 0x0e 7.5 0x9a 0x83 96
            104 3 0.46875 2.5 144 3.25 0x0c
            3.5 -448 0x06 0.28125 0.03125 7 -13
    run: |
      BSTART.TSTORE E4M3
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x417: (efc50e4f9a836c)*36 efc50e4fa56d442f (4271450c6d442f)*36 42a546fe0629104e (d546fe0629104e)*35 d546fe0629}}
  - name: local, 3 by 128 of E3M2
    given:
      a0: 0x417
      a1: 0x81
      memory: {0x416: (a5)*388}
      tiles:
        T#1:
          dtype: E3M2
          shape: [4, 128]
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            -3 12 -1.25 -24 -0.5 20 2
            0.125 -14 1 8 -1.5 28 -20
            0.1875 -0.1875 -0.25 -0 0.625 4 -14
    run: |
      BSTART.TSTORE E3M2
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x417: (321a2d3e281d10)*18 321aa5023b0c182e (1f3d023b0c182e)*17 1f3d023ba5032324 (2009143b032324)*17 2009143b0323}}
  - name: Shared, 67 by 1 of FP32
    given:
      a0: 0x43c
      a1: 8
      memory: {0x438: (a5)*540}
      tiles:
        S37:
          dtype: FP32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          pad: 7e-45
          initialized: 1111
          published: true
          rows: |
            snan
            0x9efb9cdc
            0x2e7ab9b9
            0x65fd40af
            0xf88970ce
    run: |
      BSTART.TSTORE FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x43c: (0100807fa5a5a5a5 dc9cfb9ea5a5a5a5 b9b97a2ea5a5a5a5 af40fd65a5a5a5a5 ce7089f8a5a5a5a5)*13 0100807fa5a5a5a5 dc9cfb9e}}
  - name: Shared, 1 by 256 of BF16
    given:
      a0: 0x402
      a1: 0x202
      memory: {0x400: (a5)*516}
      tiles:
        S37: {dtype: BF16, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 2.67e27 1.29e21 0xa644 -2.95e7 1.77e34 0xda32], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE BF16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x402: (817f0a6d8c6244a6 e1cb5a7832da)*36 817f0a6d8c6244a6}}
  - name: SPART, 67 by 1 of FP64
    given:
      a0: 0x408
      a1: 16
      memory: {0x400: (a5)*1080}
      tiles:
        S37:
          dtype: FP64
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          pad: 0x0000000000000005
          initialized: 1111
          published: true
          rows: |
            snan
            0xc40dab973289a202
            0xe0cd99223f8bcc29
            0xdb4d153976cd43f9
            0x809a7c5dc2a3276e
    run: |
      BSTART.TSTORE.SPART FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x408: (010000000000f07f a5a5a5a5a5a5a5a5 02a2893297ab0dc4 a5a5a5a5a5a5a5a5 29cc8b3f2299cde0 a5a5a5a5a5a5a5a5 f943cd7639154ddb a5a5a5a5a5a5a5a5 6e27a3c25d7c9a80 a5a5a5a5a5a5a5a5)*13 010000000000f07f a5a5a5a5a5a5a5a5 02a2893297ab0dc4}}
  - name: local, 67 by 1 of S32
    given:
      a0: 0x42c
      a1: 8
      memory: {0x428: (a5)*540}
      tiles:
        T#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            0x205bf9f3
            0x98586dbc
            0x5fd831e0
            0xf43b2ec9
            0x28e1f6ac
    run: |
      BSTART.TSTORE S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x42c: (f3f95b20a5a5a5a5 bc6d5898a5a5a5a5 e031d85fa5a5a5a5 c92e3bf4a5a5a5a5 acf6e128a5a5a5a5)*13 f3f95b20a5a5a5a5 bc6d5898}}
  - name: Shared, 1 by 67 of U32
    given:
      a0: 0x40c
      a1: 0x110
      memory: {0x408: (a5)*276}
      tiles:
        S37: {dtype: U32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [0xb23b4235 0x0be35897 0xce6e3154 0x798f807d 0xbed86899 0x085f3af3 0xe6a5045d], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE U32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x40c: (35423bb29758e30b 54316ece7d808f79 9968d8bef33a5f08 5d04a5e6)*9 35423bb29758e30b 54316ece7d808f79}}
  - name: SPART, 67 by 1 of FP16
    given:
      a0: 0x41a
      a1: 4
      memory: {0x418: (a5)*270}
      tiles:
        S37:
          dtype: FP16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan
            0.1152
            -0.884
            -17.95
            0x0e4c
    run: |
      BSTART.TSTORE.SPART FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x41a: 017ca5a55f2fa5a5 12bba5a57dcca5a5 4c0ea5a5017ca5a5 5f2fa5a512bba5a5 7dcca5a54c0ea5a5 017ca5a55f2fa5a5 12bba5a57dcca5a5 4c0ea5a5017ca5a5 5f2fa5a512bba5a5 7dcca5a54c0ea5a5 017ca5a55f2fa5a5 12bba5a57dcca5a5 4c0ea5a5017ca5a5 5f2fa5a512bba5a5 7dcca5a54c0ea5a5 017ca5a55f2fa5a5 12bba5a57dcca5a5 4c0ea5a5017ca5a5 5f2fa5a512bba5a5 7dcca5a54c0ea5a5 017ca5a55f2fa5a5 12bba5a57dcca5a5 4c0ea5a5017ca5a5 5f2fa5a512bba5a5 7dcca5a54c0ea5a5 017ca5a55f2fa5a5 12bba5a57dcca5a5 4c0ea5a5017ca5a5 5f2fa5a512bba5a5 7dcca5a54c0ea5a5 017ca5a55f2fa5a5 12bba5a57dcca5a5 4c0ea5a5017ca5a5 5f2f}}
  - name: Shared, 1 by 35 of S16
    given:
      a0: 0x42e
      a1: 72
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37: {dtype: S16, layout: ColumnMajor, valid: [1, 35], repeat: true, rows: [-32653 -20071 21768 -17782 22020 13705 576], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE S16
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x42e: 738099b108558aba 0456893540027380 99b108558aba0456 89354002738099b1 08558aba04568935 4002738099b10855 8aba045689354002 738099b108558aba 045689354002}}
  - name: local, 67 by 1 of E4M3
    given:
      a0: 0x40d
      a1: 2
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E4M3
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            11
            0x85
            15
            0xa5
            -8
    run: |
      BSTART.TSTORE E4M3
      B.DATR DN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40d: 53a585a557a5a5a5 d0a553a585a557a5 a5a5d0a553a585a5 57a5a5a5d0a553a5 85a557a5a5a5d0a5 53a585a557a5a5a5 d0a553a585a557a5 a5a5d0a553a585a5 57a5a5a5d0a553a5 85a557a5a5a5d0a5 53a585a557a5a5a5 d0a553a585a557a5 a5a5d0a553a585a5 57a5a5a5d0a553a5 85a557a5a5a5d0a5 53a585a557a5a5a5 d0a553a585}}
  - name: Shared, 259 by 1 of E8M0
    given:
      a0: 0x40f
      a1: 2
      memory: {0x40e: (a5)*519}
      tiles:
        S37:
          dtype: E8M0
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 2e-37
          initialized: 1111
          published: true
          rows: |
            3e-26
            7e7
            2e35
            3e33
            6e-30
    run: |
      BSTART.TSTORE E8M0
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x40f: (2aa599a5f4a5eea5 1ea5)*51 2aa599a5f4a5ee}}
  - name: local, 1 by 512 of S8
    given:
      a0: 0x41d
      a1: 0x201
      memory: {0x41c: (a5)*514}
      tiles:
        T#1: {dtype: S8, shape: [1, 512], valid: [1, 512], repeat: true, rows: [-40 -102 8 53 12 26 49]}
    run: |
      BSTART.TSTORE S8
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41d: (d89a08350c1a31)*73 d8}}
  - name: local, 13 by 67 of E1M2X2
    given:
      a0: 0x417
      a1: 35
      memory: {0x416: (a5)*456}
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [16, 128]
          layout: ColumnMajor
          valid: [13, 67]
          repeat: true
          rows: |
            0.25 -0.25 -1.25 -1.75 1.75 0.5 1.25
            -1.5 1.5 0.75 -0.5 -1.25 1 0.25
            -1 1.25 -0.75 0.5 -1.5 -0 -0.25
            1.75 -1.75 0.25 0.75 -1 1.5 -1.25
            1.25 -0.75 -0.5 1.75 -1.75 0.75 1
    run: |
      BSTART.TSTORE E1M2X2
      B.DATR DN2ND, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x417: (91fd2715d97f5291 fd2715d97f5291fd 2715d97f5291fd27 15d97f5291fd2715 d9afa56ea34de136 da146ea34de136da 146ea34de136da14 6ea34de136da146e a34de136aaa55c2b 8ec9b5e2985c2b8e c9b5e2985c2b8ec9 b5e2985c2b8ec9b5 e2985c2b8ec9b5a2 a5f7316c7d1fc3d6 f7316c7d1fc3d6f7 316c7d1fc3d6f731 6c7d1fc3d6f7316c 7d1fa3a5b57a3f54 abf743b57a3f54ab f743b57a3f54abf7 43b57a3f54abf743 b57a3f54aba7a5)*2 91fd2715d97f5291 fd2715d97f5291fd 2715d97f5291fd27 15d97f5291fd2715 d9afa56ea34de136 da146ea34de136da 146ea34de136da14 6ea34de136da146e a34de136aaa55c2b 8ec9b5e2985c2b8e c9b5e2985c2b8ec9 b5e2985c2b8ec9b5 e2985c2b8ec9b5a2}}
  - name: local, 67 by 1 of U32
    given:
      a0: 0x41c
      a1: 8
      memory: {0x418: (a5)*540}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            0x7ec31c85
            0xba01c772
            0x17184e42
            0xa4a0ad37
            0xc9e22c79
    run: |
      BSTART.TSTORE U32
      B.DATR DN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x41c: (851cc37ea5a5a5a5 72c701baa5a5a5a5 424e1817a5a5a5a5 37ada0a4a5a5a5a5 792ce2c9a5a5a5a5)*13 851cc37ea5a5a5a5 72c701ba}}
  - name: Shared, 61 by 1 of S32
    given:
      a0: 0x45c
      a1: 8
      memory: {0x458: (a5)*492}
      tiles:
        S37:
          dtype: S32
          shape: [64, 1]
          layout: ColumnMajor
          valid: [61, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0xc9f648bd
            0x4a004449
            0xd7e66d26
            0xa56a054d
            0xf8b05152
    run: |
      BSTART.TSTORE S32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x45c: bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9a5a5a5a5 4944004aa5a5a5a5 266de6d7a5a5a5a5 4d056aa5a5a5a5a5 5251b0f8a5a5a5a5 bd48f6c9}}
  - name: SPART, 1 by 256 of U16
    given:
      a0: 0x426
      a1: 0x202
      memory: {0x424: (a5)*516}
      tiles:
        S37: {dtype: U16, shape: [1, 256], valid: [1, 256], repeat: true, rows: [12544 12398 37136 3871 39594 39420 41192], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART U16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x426: (00316e3010911f0f aa9afc99e8a0)*36 00316e3010911f0f}}
  - name: local, 1 by 67 of S32
    given:
      a0: 0x44c
      a1: 0x110
      memory: {0x448: (a5)*276}
      tiles:
        T#1: {dtype: S32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0xeaa0272d 0x7d9912a3 0x63b805aa 0x82cb6e83 0xe47b9a89 0x78a0c8c3 0x37ac3e3b]}
    run: |
      BSTART.TSTORE S32
      B.DATR DN2ND, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x44c: (2d27a0eaa312997d aa05b863836ecb82 899a7be4c3c8a078 3b3eac37)*9 2d27a0eaa312997d aa05b863836ecb82}}
  - name: Shared, 1 by 35 of FP32
    given:
      a0: 0x42c
      a1: 0x90
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37: {dtype: FP32, shape: [1, 64], layout: ColumnMajor, valid: [1, 35], repeat: true, rows: [snan 0xf016b19a 0x96c070d2 0xd928ea5b 0xb15b2d65 0xa3bb8704 0xaf3300d1], pad: 7e-45, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x42c: 0100807f9ab116f0 d270c0965bea28d9 652d5bb10487bba3 d10033af0100807f 9ab116f0d270c096 5bea28d9652d5bb1 0487bba3d10033af 0100807f9ab116f0 d270c0965bea28d9 652d5bb10487bba3 d10033af0100807f 9ab116f0d270c096 5bea28d9652d5bb1 0487bba3d10033af 0100807f9ab116f0 d270c0965bea28d9 652d5bb10487bba3 d10033af}}
  - name: SPART, 259 by 1 of FP16
    given:
      a0: 0x436
      a1: 4
      memory: {0x434: (a5)*1038}
      tiles:
        S37:
          dtype: FP16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan
            -0.012
            0.2059
            0x8b7e
            0x91f9
    run: |
      BSTART.TSTORE.SPART FP16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x436: (017ca5a525a2a5a5 9732a5a57e8ba5a5 f991a5a5)*51 017ca5a525a2a5a5 9732a5a57e8b}}
  - name: local, 67 by 1 of TF32
    given:
      a0: 0x414
      a1: 8
      memory: {0x410: (a5)*540}
      tiles:
        T#1:
          dtype: TF32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0xe7c5a000
            0xec60e000
            6.55e12
            3.854e8
    run: |
      BSTART.TSTORE TF32
      B.DATR DN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x414: (0020807fa5a5a5a5 00a0c5e7a5a5a5a5 00e060eca5a5a5a5 00a0be54a5a5a5a5 00c0b74da5a5a5a5)*13 0020807fa5a5a5a5 00a0c5e7}}
  - name: SPART, 1 by 67 of HF32
    given:
      a0: 0x454
      a1: 0x110
      memory: {0x450: (a5)*276}
      tiles:
        S37: {dtype: HF32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 0xb5ae7000 -345.75 0x6886d000 411 0x9ee30000 3.48e8], pad: 0x00000005, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1100
      BSTOP
    expect: {memory: {0x454: 0010807f0070aeb5 00e0acc300d08668 0080cd430000e39e 00f0a54d0010807f 0070aeb500e0acc3 00d086680080cd43 0000e39e00f0a54d 0010807f0070aeb5 00e0acc300d08668 0080cd430000e39e 00f0a54d0010807f 0070aeb500e0acc3 00d086680080cd43 0000e39e00f0a54d 0010807f0070aeb5 00e0acc300d08668 0080cd430000e39e 00f0a54d0010807f 0070aeb500e0acc3 00d086680080cd43 0000e39e00f0a54d 0010807f0070aeb5 00e0acc300d08668 0080cd430000e39e 00f0a54d0010807f 0070aeb500e0acc3 00d086680080cd43 0000e39e00f0a54d 0010807f0070aeb5 00e0acc300d08668 0080cd430000e39e 00f0a54d0010807f}}
  - name: SPART, 1 by 256 of S16
    given:
      a0: 0x416
      a1: 0x202
      memory: {0x414: (a5)*516}
      tiles:
        S37: {dtype: S16, shape: [1, 256], valid: [1, 256], repeat: true, rows: [-21646 19973 -23834 -16489 -24402 18562 -2935], initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART S16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1110
      BSTOP
    expect: {memory: {0x416: (72ab054ee6a297bf aea0824889f4)*27 72ab054ee6a2}}
- rule: A row may start anywhere, and cross the end of a line, a page or any power of two
  cases:
  - name: local, U4X2, a row across 0x440
    given:
      a0: 0x438
      a1: 7
      memory: {0x437: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            7 6 12 11 2
            14 3 1 4 13
            9 15 11 6 5
    expect: {memory: {0x438: 67bca2a50000a53e 41ada50000a5f96b}}
  - name: local, U4X2, a row across 0x800
    given:
      a0: 0x7f8
      a1: 7
      memory: {0x7f7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            4 6 14 9 5
            2 15 8 11 7
            13 4 9 14 12
    expect: {memory: {0x7f8: 649ea5a50000a5f2 b8a7a50000a54de9 ac}}
  - name: local, U4X2, a row across 0x1000
    given:
      a0: 0xff8
      a1: 7
      memory_size: 8192
      memory: {0xff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            9 12 1 15 8
            6 2 10 14 9
            13 1 5 4 11
    expect: {memory: {0xff8: c9f1a8a50000a526 eaa9a50000a51d45 ab}}
  - name: local, U4X2, a row across 0x8000
    given:
      a0: 0x7ff8
      a1: 7
      memory_size: 65536
      memory: {0x7ff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            10 4 13 15 8
            9 5 11 12 7
            10 2 4 1 8
    expect: {memory: {0x7ff8: 4afda8a50000a559 cba7a50000a52a14 a8}}
  - name: local, U4X2, a row across 0x10000
    given:
      a0: 0xfff8
      a1: 7
      memory_size: 131072
      memory: {0xfff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            15 8 9 6 1
            2 10 4 13 11
            5 7 3 15 8
    expect: {memory: {0xfff8: 8f69a1a50000a5a2 d4aba50000a575f3 a8}}
  - name: local, U4X2, a row that ends a page
    given:
      a0: 0xffd
      a1: 65
      memory_size: 8192
      memory: {0xffc: a5a5a5a5a5, 0x103d: a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            7 1 10 12 5
            2 15 11 6 3
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xffd: 17ca, 0x103e: f26ba3}}
  - name: local, U4X2, rows of three lines
    given:
      a0: 0x417
      a1: 0x8a
      memory: {0x416: (a5)*277}
      tiles:
        T#1:
          dtype: U4X2
          shape: [2, 512]
          valid: [2, 273]
          repeat: true
          rows: |
            9 8 2 15 13 14 7
            6 4 3 8 1 9 10
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x417: (89f2ed9728df7e)*19 89f2eda7a5468391 (6a3418a9468391)*19 aa}}
  - name: Shared, U4X2, a row across 0x440
    given:
      a0: 0x438
      a1: 7
      memory: {0x437: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        S37:
          dtype: U4X2
          pad: 5
          initialized: 1111
          published: true
          rows: |
            4 9 11 13 6
            1 12 8 7 10
            9 11 15 4 13
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x438: 94dba6a50000a5c1 78aaa50000a5b94f ad}}
  - name: Shared, U4X2, a row across 0x800
    given:
      a0: 0x7f8
      a1: 7
      memory: {0x7f7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        S37:
          dtype: U4X2
          pad: 5
          initialized: 1111
          published: true
          rows: |
            9 10 6 14 15
            4 2 3 11 13
            8 1 9 6 12
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x7f8: a9e6afa50000a524 b3ada50000a51869 ac}}
  - name: Shared, U4X2, a row across 0x1000
    given:
      a0: 0xff8
      a1: 7
      memory_size: 8192
      memory: {0xff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        S37:
          dtype: U4X2
          pad: 5
          initialized: 1111
          published: true
          rows: |
            9 1 11 7 14
            2 13 12 5 8
            3 11 9 4 14
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xff8: 197baea50000a5d2 5ca8a50000a5b349 ae}}
  - name: Shared, U4X2, a row across 0x8000
    given:
      a0: 0x7ff8
      a1: 7
      memory_size: 65536
      memory: {0x7ff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        S37:
          dtype: U4X2
          pad: 5
          initialized: 1111
          published: true
          rows: |
            7 10 3 14 5
            13 15 6 12 11
            9 3 4 1 14
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x7ff8: a7e3a5a50000a5fd c6aba50000a53914 ae}}
  - name: Shared, U4X2, a row across 0x10000
    given:
      a0: 0xfff8
      a1: 7
      memory_size: 131072
      memory: {0xfff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        S37:
          dtype: U4X2
          pad: 5
          initialized: 1111
          published: true
          rows: |
            6 13 3 7 2
            11 10 8 15 6
            1 12 7 13 9
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xfff8: d673a2a50000a5ab f8a6a50000a5c1d7 a9}}
  - name: Shared, U4X2, a row that ends a page
    given:
      a0: 0xffd
      a1: 65
      memory_size: 8192
      memory: {0xffc: a5a5a5a5a5, 0x103d: a5a5a5a5a5}
      tiles:
        S37:
          dtype: U4X2
          pad: 5
          initialized: 1111
          published: true
          rows: |
            6 7 9 2 12
            3 8 14 4 6
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xffd: 7629ac, 0x103e: 834ea6}}
  - name: Shared, U4X2, rows of three lines
    given:
      a0: 0x41d
      a1: 0x8a
      memory: {0x41c: (a5)*277}
      tiles:
        S37:
          dtype: U4X2
          shape: [2, 512]
          valid: [2, 273]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            15 4 3 5 7 14 10
            6 1 15 13 8 11 3
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x41d: (4f53e7fa3475ae)*19 4f53e7aaa516dfb8 (63f18d3b16dfb8)*19 a3}}
  - name: CUBE, U4X2, a row across 0x440
    given:
      a0: 0x438
      a1: 7
      memory: {0x437: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            5 14 9 1 15
            4 12 7 2 5
            14 6 1 13 3
    run: |
      BSTART.TSTORE U4X2
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x438: e519afa50000a5c4 27a5a50000a56ed1 a3}}
  - name: CUBE, U4X2, a row across 0x800
    given:
      a0: 0x7f8
      a1: 7
      memory: {0x7f7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            6 10 2 11 1
            15 5 8 12 3
            10 6 7 4 9
    run: |
      BSTART.TSTORE U4X2
      B.DATR M322ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7f8: a6b2a1a50000a55f c8a3a50000a56a47 a9}}
  - name: CUBE, U4X2, a row across 0x1000
    given:
      a0: 0xff8
      a1: 7
      memory_size: 8192
      memory: {0xff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            9 14 13 3 7
            6 12 2 8 9
            14 1 11 15 6
    run: |
      BSTART.TSTORE U4X2
      B.DATR M162ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xff8: e93da7a50000a5c6 82a9a50000a51efb a6}}
  - name: CUBE, U4X2, a row across 0x8000
    given:
      a0: 0x7ff8
      a1: 7
      memory_size: 65536
      memory: {0x7ff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            11 1 14 8 6
            12 2 3 13 4
            7 11 10 8 1
    run: |
      BSTART.TSTORE U4X2
      B.DATR M322ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7ff8: 1b8ea6a50000a52c d3a4a50000a5b78a a1}}
  - name: CUBE, U4X2, a row across 0x10000
    given:
      a0: 0xfff8
      a1: 7
      memory_size: 131072
      memory: {0xfff7: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1 12 9 14 13
            3 11 4 6 1
            5 9 2 8 7
    run: |
      BSTART.TSTORE U4X2
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xfff8: c1e9ada50000a5b3 64a1a50000a59582 a7}}
  - name: CUBE, U4X2, a row that ends a page
    given:
      a0: 0xffd
      a1: 65
      memory_size: 8192
      memory: {0xffc: a5a5a5a5a5, 0x103d: a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            9 1 5 3 10
            15 8 7 4 6
    run: |
      BSTART.TSTORE U4X2
      B.DATR M322ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xffd: 1935aa, 0x103e: 8f47a6}}
  - name: CUBE, U4X2, rows of three lines
    given:
      a0: 0x417
      a1: 0x8a
      memory: {0x416: (a5)*277}
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 288]
          layout: CUBE_M16
          valid: [2, 273]
          repeat: true
          rows: |
            7 11 8 14 6 1 12
            4 3 2 9 8 7 11
    run: |
      BSTART.TSTORE U4X2
      B.DATR M162ND, Zero
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x417: (b7e8167c8b6ec1)*19 b7e816aca5349278 (4b2389b7349278)*19 ab}}
  - name: local, U8, a row across 0x440
    given:
      a0: 0x438
      a1: 7
      memory: {0x437: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            134 198 139 227 183
            99 2 180 119 110
            216 165 149 183 235
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x438: 86c68be3b7a5a563 02b4776ea5a5d8a5 95b7eb}}
  - name: local, U8, a row across 0x800
    given:
      a0: 0x7f8
      a1: 7
      memory: {0x7f7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            22 206 205 20 225
            82 185 23 162 242
            191 226 96 104 173
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7f8: 16cecd14e1a5a552 b917a2f2a5a5bfe2 6068ad}}
  - name: local, U8, a row across 0x1000
    given:
      a0: 0xff8
      a1: 7
      memory_size: 8192
      memory: {0xff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            98 29 166 176 242
            27 131 247 155 143
            230 34 144 101 117
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xff8: 621da6b0f2a5a51b 83f79b8fa5a5e622 906575}}
  - name: local, U8, a row across 0x8000
    given:
      a0: 0x7ff8
      a1: 7
      memory_size: 65536
      memory: {0x7ff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            227 52 45 125 139
            225 140 183 23 19
            246 36 202 131 232
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7ff8: e3342d7d8ba5a5e1 8cb71713a5a5f624 ca83e8}}
  - name: local, U8, a row across 0x10000
    given:
      a0: 0xfff8
      a1: 7
      memory_size: 131072
      memory: {0xfff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            107 53 248 246 253
            221 101 104 209 95
            152 141 71 94 156
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xfff8: 6b35f8f6fda5a5dd 6568d15fa5a5988d 475e9c}}
  - name: local, U8, a row that ends a page
    given:
      a0: 0xffb
      a1: 65
      memory_size: 8192
      memory: {0xffa: a5a5a5a5a5a5a5, 0x103b: a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            158 42 55 57 89
            104 198 85 84 181
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xffb: 9e2a373959, 0x103c: 68c65554b5}}
  - name: local, U8, rows of three lines
    given:
      a0: 0x40d
      a1: 0x8a
      memory: {0x40c: (a5)*277}
      tiles:
        T#1:
          dtype: U8
          shape: [2, 256]
          valid: [2, 137]
          repeat: true
          rows: |
            39 102 79 59 237 197 139
            230 113 129 20 28 170 31
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 137, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40d: (27664f3bedc58b)*19 27664f3ba5e67181 (141caa1fe67181)*19 14}}
  - name: Shared, U8, a row across 0x440
    given:
      a0: 0x438
      a1: 7
      memory: {0x437: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37:
          dtype: U8
          pad: 5
          initialized: 1111
          published: true
          rows: |
            82 156 137 176 154
            193 235 57 201 210
            169 248 208 44 18
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x438: 529c89b09aa5a5c1 eb39c9d2a5a5a9f8 d02c12}}
  - name: Shared, U8, a row across 0x800
    given:
      a0: 0x7f8
      a1: 7
      memory: {0x7f7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37:
          dtype: U8
          pad: 5
          initialized: 1111
          published: true
          rows: |
            51 141 194 59 199
            163 97 236 151 244
            75 120 152 63 135
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x7f8: 338dc23bc7a5a5a3 61ec97f4a5a54b78 983f87}}
  - name: Shared, U8, a row across 0x1000
    given:
      a0: 0xff8
      a1: 7
      memory_size: 8192
      memory: {0xff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37:
          dtype: U8
          pad: 5
          initialized: 1111
          published: true
          rows: |
            205 12 227 143 40
            251 149 186 25 198
            13 140 250 141 182
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xff8: cd0ce38f28a5a5fb 95ba19c6a5a50d8c fa8db6}}
  - name: Shared, U8, a row across 0x8000
    given:
      a0: 0x7ff8
      a1: 7
      memory_size: 65536
      memory: {0x7ff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37:
          dtype: U8
          pad: 5
          initialized: 1111
          published: true
          rows: |
            22 126 105 115 3
            213 33 58 165 229
            106 76 89 189 118
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x7ff8: 167e697303a5a5d5 213aa5e5a5a56a4c 59bd76}}
  - name: Shared, U8, a row across 0x10000
    given:
      a0: 0xfff8
      a1: 7
      memory_size: 131072
      memory: {0xfff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        S37:
          dtype: U8
          pad: 5
          initialized: 1111
          published: true
          rows: |
            73 4 236 182 51
            156 220 109 246 30
            46 58 38 111 90
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xfff8: 4904ecb633a5a59c dc6df61ea5a52e3a 266f5a}}
  - name: Shared, U8, a row that ends a page
    given:
      a0: 0xffb
      a1: 65
      memory_size: 8192
      memory: {0xffa: a5a5a5a5a5a5a5, 0x103b: a5a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: U8
          pad: 5
          initialized: 1111
          published: true
          rows: |
            179 126 144 181 6
            213 66 147 116 254
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xffb: b37e90b506, 0x103c: d5429374fe}}
  - name: Shared, U8, rows of three lines
    given:
      a0: 0x415
      a1: 0x8a
      memory: {0x414: (a5)*277}
      tiles:
        S37:
          dtype: U8
          shape: [2, 256]
          valid: [2, 137]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            246 203 198 7 236 4 252
            85 67 146 105 185 64 242
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 137, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x415: (f6cbc607ec04fc)*19 f6cbc607a5554392 (69b940f2554392)*19 69}}
  - name: CUBE, U8, a row across 0x440
    given:
      a0: 0x438
      a1: 7
      memory: {0x437: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            163 121 100 58 211
            249 154 194 166 40
            111 238 161 12 59
    run: |
      BSTART.TSTORE U8
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x438: a379643ad3a5a5f9 9ac2a628a5a56fee a10c3b}}
  - name: CUBE, U8, a row across 0x800
    given:
      a0: 0x7f8
      a1: 7
      memory: {0x7f7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            229 112 46 67 47
            108 126 142 148 32
            228 44 146 71 229
    run: |
      BSTART.TSTORE U8
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7f8: e5702e432fa5a56c 7e8e9420a5a5e42c 9247e5}}
  - name: CUBE, U8, a row across 0x1000
    given:
      a0: 0xff8
      a1: 7
      memory_size: 8192
      memory: {0xff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            208 48 254 151 207
            225 215 52 24 127
            82 175 84 199 74
    run: |
      BSTART.TSTORE U8
      B.DATR M162ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xff8: d030fe97cfa5a5e1 d734187fa5a552af 54c74a}}
  - name: CUBE, U8, a row across 0x8000
    given:
      a0: 0x7ff8
      a1: 7
      memory_size: 65536
      memory: {0x7ff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            217 95 132 136 173
            70 201 76 93 72
            126 11 143 225 100
    run: |
      BSTART.TSTORE U8
      B.DATR M322ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7ff8: d95f8488ada5a546 c94c5d48a5a57e0b 8fe164}}
  - name: CUBE, U8, a row across 0x10000
    given:
      a0: 0xfff8
      a1: 7
      memory_size: 131072
      memory: {0xfff7: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            196 236 211 125 55
            218 190 134 163 66
            97 222 69 51 91
    run: |
      BSTART.TSTORE U8
      B.DATR M322ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xfff8: c4ecd37d37a5a5da be86a342a5a561de 45335b}}
  - name: CUBE, U8, a row that ends a page
    given:
      a0: 0xffb
      a1: 65
      memory_size: 8192
      memory: {0xffa: a5a5a5a5a5a5a5, 0x103b: a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            83 232 64 138 10
            212 91 209 238 101
    run: |
      BSTART.TSTORE U8
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xffb: 53e8408a0a, 0x103c: d45bd1ee65}}
  - name: CUBE, U8, rows of three lines
    given:
      a0: 0x40b
      a1: 0x8a
      memory: {0x40a: (a5)*277}
      tiles:
        T#1:
          dtype: U8
          shape: [16, 144]
          layout: CUBE_M16
          valid: [2, 137]
          repeat: true
          rows: |
            141 86 163 188 127 195 229
            65 186 177 202 146 209 104
    run: |
      BSTART.TSTORE U8
      B.DATR M162ND, Zero
      C.B.DIMI 137, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40b: (8d56a3bc7fc3e5)*19 8d56a3bca541bab1 (ca92d16841bab1)*19 ca}}
  - name: local, FP16, a row across 0x440
    given:
      a0: 0x430
      a1: 14
      memory: {0x42e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan 2.61e-5 0xd261 -11.76 0x08dc
            0x85b9 -56.75 -10224 0.2018 0x9be8
            0x0f3e -5304 89.375 -2.52 -0.1152
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x430: 017cb60161d2e1c9 dc08a5a5a5a5b985 18d3fef07532e89b a5a5a5a53e0f2eed 96550ac15faf}}
  - name: local, FP16, a row across 0x800
    given:
      a0: 0x7f0
      a1: 14
      memory: {0x7ee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan 0x980f 6860 64.9375 -1259
            0x1ecb 0x9531 0x8738 3.52e-5 -2880
            -18352 123.875 7528 20.39 -0.2148
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7f0: 017c0f98b36e0f54 ebe4a5a5a5a5cb1e 319538874f02a0e9 a5a5a5a57bf4be57 5a6f194de0b2}}
  - name: local, FP16, a row across 0x1000
    given:
      a0: 0xff0
      a1: 14
      memory_size: 8192
      memory: {0xfee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan -2.816 3118 0x882a 0x877a
            0x09b4 -0.8774 -28.86 -18640 425.5
            0.4412 0x156e 0x09a3 0xa522 -54624
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xff0: 017ca2c1176a2a88 7a87a5a5a5a5b409 05bb37cf8df4a65e a5a5a5a50f376e15 a30922a5abfa}}
  - name: local, FP16, a row across 0x8000
    given:
      a0: 0x7ff0
      a1: 14
      memory_size: 65536
      memory: {0x7fee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan 1567 0xd565 0xa2b0 -13088
            0x17dc -30.2 0x9748 0x3b90 0xd36a
            24.17 0xada9 -15560 12416 67.5
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7ff0: 017c1f6665d5b0a2 64f2a5a5a5a5dc17 8dcf4897903b6ad3 a5a5a5a50b4ea9ad 99f310723854}}
  - name: local, FP16, a row across 0x10000
    given:
      a0: 0xfff0
      a1: 14
      memory_size: 131072
      memory: {0xffee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan -0.9287 8.16e-5 0.2064 -0.099
            -2978 0x9a9b 684 -3.84 0xcc02
            0x8c3e 0x903d -726.5 -2230 0xd6a6
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xfff0: 017c6ebb59059b32 56aea5a5a5a5d1e9 9b9a5861aec302cc a5a5a5a53e8c3d90 ade15be8a6d6}}
  - name: local, FP16, a row that ends a page
    given:
      a0: 0xff6
      a1: 66
      memory_size: 8192
      memory: {0xff4: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5, 0x1036: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan 0x1f5b -1627 0x9bbd -3.996
            -134.5 4868 0.7104 -32528 -17.5
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xff6: 017c5b1f5be6bd9b fec3, 0x1038: 34d8c16caf39f1f7 60cc}}
  - name: local, FP16, rows of three lines
    given:
      a0: 0x412
      a1: 0x8c
      memory: {0x410: (a5)*282}
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 128]
          valid: [2, 69]
          repeat: true
          rows: |
            snan 0xd433 0x94ad 7.59 1513 0xa30a -19.89
            0x7d2a 0xd561 -2.355 1.065 0x96f8 0xc86e -3.201
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 69, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x412: (017c33d4ad949747 e9650aa3f9cc)*9 017c33d4ad949747 e9650aa3a5a52a7d (61d5b6c0433cf896 6ec867c22a7d)*9 61d5b6c0433cf896 6ec8}}
  - name: Shared, FP16, a row across 0x440
    given:
      a0: 0x430
      a1: 14
      memory: {0x42e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37:
          dtype: FP16
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan 0x7c97 7052 0x13ba -38816
            -0.628 0x8373 0xd5b3 21584 -0.0035
            1439 0xd8dd 968.5 -3568 20.17
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x430: 017c977ce36eba13 bdf8a5a5a5a506b9 7383b3d545752b9b a5a5a5a59f65ddd8 9163f8ea0b4d}}
  - name: Shared, FP16, a row across 0x800
    given:
      a0: 0x7f0
      a1: 14
      memory: {0x7ee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37:
          dtype: FP16
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan 0xff09 0.1742 0x12f1 0x83f3
            -374 50976 -9.0625 0.01628 -756.5
            0x13a7 0.02321 29792 0xd821 172.75
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x7f0: 017c09ff9331f112 f383a5a5a5a5d8dd 397a88c82b24e9e1 a5a5a5a5a713f125 467721d86659}}
  - name: Shared, FP16, a row across 0x1000
    given:
      a0: 0xff0
      a1: 14
      memory_size: 8192
      memory: {0xfee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37:
          dtype: FP16
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan 5848 -0.1354 -2.77 0x0bd7
            -3540 3.105 -20608 -1364 10.664
            0x51f5 -6.895 -41344 -6576 2.8e-6
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xff0: 017cb66d55b08ac1 d70ba5a5a5a5eaea 364208f554e55549 a5a5a5a5f551e5c6 0cf96cee2f00}}
  - name: Shared, FP16, a row across 0x8000
    given:
      a0: 0x7ff0
      a1: 14
      memory_size: 65536
      memory: {0x7fee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37:
          dtype: FP16
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan 24.77 1.447 0.02936 0xda6b
            0xd3b2 0x94de 0x9de7 -1094 0x13fb
            0x9ceb -0.085 0.788 0x0860 692.5
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x7ff0: 017c314eca3d8427 6bdaa5a5a5a5b2d3 de94e79d46e4fb13 a5a5a5a5eb9c71ad 4e3a60086961}}
  - name: Shared, FP16, a row across 0x10000
    given:
      a0: 0xfff0
      a1: 14
      memory_size: 131072
      memory: {0xffee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37:
          dtype: FP16
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan 0xdab9 146.75 -3.73 0x4c3e
            5.04 0x1960 0xafe0 8.76e-5 55616
            0.778 0xfd5a 4.84375 -2.117 9624
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xfff0: 017cb9da965876c3 3e4ca5a5a5a50a45 6019e0afbe05ca7a a5a5a5a5393a5afd d8443cc0b370}}
  - name: Shared, FP16, a row that ends a page
    given:
      a0: 0xff6
      a1: 66
      memory_size: 8192
      memory: {0xff4: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5, 0x1036: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: FP16
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan -565.5 0x5127 0x0712 0.4915
            0x13db 780.5 0x96ec 0x9eb1 0x152c
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xff6: 017c6be027511207 dd37, 0x1038: db131962ec96b19e 2c15}}
  - name: Shared, FP16, rows of three lines
    given:
      a0: 0x42e
      a1: 0x8c
      memory: {0x42c: (a5)*282}
      tiles:
        S37:
          dtype: FP16
          shape: [2, 128]
          valid: [2, 69]
          repeat: true
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan -423 -23.33 38144 22.61 -15256 272.75
            5192 0xcf32 0x92d5 -64096 -9.2e-5 0x922d 0x0bba
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 69, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x42e: (017c9cded5cda878 a74d73f3435c)*9 017c9cded5cda878 a74d73f3a5a5126d (32cfd592d3fb0886 2d92ba0b126d)*9 32cfd592d3fb0886 2d92}}
  - name: CUBE, FP16, a row across 0x440
    given:
      a0: 0x430
      a1: 14
      memory: {0x42e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 6]
          layout: CUBE_M32
          rows: |
            snan 50112 0x9d9b 0.22 13.85
            -17728 0x091c 12.25 0x0c31 -6148
            156 386.5 0x99bd 174.875 -7.008
    run: |
      BSTART.TSTORE FP16
      B.DATR M322ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x430: 017c1e7a9b9d0a33 ed4aa5a5a5a554f4 1c09204a310c01ee a5a5a5a5e0580a5e bd99775902c7}}
  - name: CUBE, FP16, a row across 0x800
    given:
      a0: 0x7f0
      a1: 14
      memory: {0x7ee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 6]
          layout: CUBE_M32
          rows: |
            snan 0x99df 0x14b4 12.62 76.8125
            -0.7256 -1.342 0xd3c1 -24192 0.2664
            0x445c 834 -519.5 -0.0397 5828
    run: |
      BSTART.TSTORE FP16
      B.DATR M322ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7f0: 017cdf99b4144f4a cd54a5a5a5a5ceb9 5ebdc1d3e8f54334 a5a5a5a55c448462 0fe015a9b16d}}
  - name: CUBE, FP16, a row across 0x1000
    given:
      a0: 0xff0
      a1: 14
      memory_size: 8192
      memory: {0xfee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 6]
          layout: CUBE_M32
          rows: |
            snan 0xccb2 -4.426 1173 0xa7db
            -0.938 0x86d0 29.1875 0x07ce 0x0905
            716.5 1.061 0x9c02 54.8125 -1.897
    run: |
      BSTART.TSTORE FP16
      B.DATR M322ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xff0: 017cb2cc6dc49564 dba7a5a5a5a581bb d0864c4fce070509 a5a5a5a599613e3c 029cda5297bf}}
  - name: CUBE, FP16, a row across 0x8000
    given:
      a0: 0x7ff0
      a1: 14
      memory_size: 65536
      memory: {0x7fee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 6]
          layout: CUBE_M32
          rows: |
            snan -30.75 -6.184 1438 0x83a4
            -2246 0x89c3 -26.95 6776 0x8b81
            59264 -228.25 0x8e0f -4364 -267.25
    run: |
      BSTART.TSTORE FP16
      B.DATR M322ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7ff0: 017cb0cf2fc69e65 a483a5a5a5a563e8 c389bdce9e6e818b a5a5a5a53c7b22db 0f8e43ec2ddc}}
  - name: CUBE, FP16, a row across 0x10000
    given:
      a0: 0xfff0
      a1: 14
      memory_size: 131072
      memory: {0xffee: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            snan -44384 0x80d3 9.55e-5 0.01842
            0.6943 0x8dce -719 0.02225 195.5
            0x83fb 0x8dd5 4284 -745 1713
    run: |
      BSTART.TSTORE FP16
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xfff0: 017c6bf9d3804206 b724a5a5a5a58e39 ce8d9ee1b2251c5a a5a5a5a5fb83d58d 2f6cd2e1b166}}
  - name: CUBE, FP16, a row that ends a page
    given:
      a0: 0xff6
      a1: 66
      memory_size: 8192
      memory: {0xff4: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5, 0x1036: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 6]
          layout: CUBE_M32
          rows: |
            snan 0.8467 0.00964 0x8620 0.09595
            0.817 0.0288 -58048 -28.36 439
    run: |
      BSTART.TSTORE FP16
      B.DATR M322ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xff6: 017cc63af0202086 242e, 0x1038: 893a5f2716fb17cf dc5e}}
  - name: CUBE, FP16, rows of three lines
    given:
      a0: 0x422
      a1: 0x8c
      memory: {0x420: (a5)*282}
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 72]
          layout: CUBE_M16
          valid: [2, 69]
          repeat: true
          rows: |
            snan 0xfe09 0x0ef1 7.887 50.8125 0xff45 0x892d
            -8680 64640 -1079 0x8de4 65.5625 0xae2c 0x1976
    run: |
      BSTART.TSTORE FP16
      B.DATR M162ND, Zero
      C.B.DIMI 69, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x422: (017c09fef10ee347 5a5245ff2d89)*9 017c09fef10ee347 5a5245ffa5a53df0 (e47b37e4e48d1954 2cae76193df0)*9 e47b37e4e48d1954 2cae}}
  - name: local, FP32, a row across 0x440
    given:
      a0: 0x420
      a1: 28
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0xc0f014b1 0x2720d85c 0x4f564de4 0x5d139aff
            0x0b293e4a 0xf8aefbde 0x7c537f15 0xece2a0c3 0x01f6aa8b
            0x34f9c4a7 0x8fd98984 0xff225558 0x3e4fffba 0x0030eac5
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x420: 0100807fb114f0c0 5cd82027e44d564f ff9a135d, 0x43c: 4a3e290bdefbaef8 157f537cc3a0e2ec 8baaf601, 0x458: a7c4f9348489d98f 585522ffbaff4f3e c5ea3000}}
  - name: local, FP32, a row across 0x800
    given:
      a0: 0x7e0
      a1: 28
      memory: {0x7dc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0x8948244f 0x302c0220 0x55bd250e 0x8cc26353
            0xe46ee77c 0xc59d7be1 0x7e67d289 0xe0d65b62 0x608c994a
            0x5ef9a4fd 0x09e0659a 0x2fe19391 0x2b242372 0x1632b808
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7e0: 0100807f4f244889 20022c300e25bd55 5363c28c, 0x7fc: 7ce76ee4e17b9dc5 89d2677e625bd6e0 4a998c60, 0x818: fda4f95e9a65e009 9193e12f7223242b 08b83216}}
  - name: local, FP32, a row across 0x1000
    given:
      a0: 0xfe0
      a1: 28
      memory_size: 8192
      memory: {0xfdc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0xd78bd81a 0xd2331b97 0xda8db75c 0x379f4982
            0xd8856de6 0x69f75224 0x656acefe 0x3492412d 0xc1c95ea1
            0x58c94ce4 0xb245d0b9 0x940f0b61 0xcb7da1d4 0x5d34f402
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xfe0: 0100807f1ad88bd7 971b33d25cb78dda 82499f37, 0xffc: e66d85d82452f769 fece6a652d419234 a15ec9c1, 0x1018: e44cc958b9d045b2 610b0f94d4a17dcb 02f4345d}}
  - name: local, FP32, a row across 0x8000
    given:
      a0: 0x7fe0
      a1: 28
      memory_size: 65536
      memory: {0x7fdc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0xf1290663 0x2f63945b 0x7302cca0 0xceebae0b
            0xe949dfff 0xfe5b007d 0xc1dcb731 0xa0da1b9f 0xad0ea6ee
            0x201580d9 0x90043d22 0x279a0bc5 0x2cfd96e5 0xbd009276
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7fe0: 0100807f630629f1 5b94632fa0cc0273 0baeebce, 0x7ffc: ffdf49e97d005bfe 31b7dcc19f1bdaa0 eea60ead, 0x8018: d9801520223d0490 c50b9a27e596fd2c 769200bd}}
  - name: local, FP32, a row across 0x10000
    given:
      a0: 0xffe0
      a1: 28
      memory_size: 131072
      memory: {0xffdc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0x6dd07dd0 0xb214c508 0x5241e78e 0x70d32d0a
            0x5fa19c75 0x1b80e477 0xe9620bba 0x4634781d 0x76895fdb
            0xa4646dde 0xe8641dd4 0x7399a8e3 0xfaf7fe8b 0xa3fabb35
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xffe0: 0100807fd07dd06d 08c514b28ee74152 0a2dd370, 0xfffc: 759ca15f77e4801b ba0b62e91d783446 db5f8976, 0x10018: de6d64a4d41d64e8 e3a899738bfef7fa 35bbfaa3}}
  - name: local, FP32, a row that ends a page
    given:
      a0: 0xfec
      a1: 68
      memory_size: 8192
      memory: {0xfe8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x102c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0xb51d0374 0x1a8a8d8f 0x5e6cb98e 0x3cff69eb
            0xa10cd2fa 0x32990406 0xa12492bb 0xbef6cc67 0x99b00842
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xfec: 0100807f74031db5 8f8d8a1a8eb96c5e eb69ff3c, 0x1030: fad20ca106049932 bb9224a167ccf6be 4208b099}}
  - name: local, FP32, rows of three lines
    given:
      a0: 0x434
      a1: 0x90
      memory: {0x430: (a5)*292}
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 64]
          valid: [2, 35]
          repeat: true
          rows: |
            snan 0xcb59fa64 0xbd0f2366 0xa5994a48 0xc12031de 0x8b43ce59 0x61f95cbe
            0x18ead47b 0xd70c8825 0x40324b3b 0xabcab6f3 0x8420f97f 0xa1ac4a6e 0x93c35f38
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x434: (0100807f64fa59cb 66230fbd484a99a5 de3120c159ce438b be5cf961)*5 a5a5a5a57bd4ea18 (25880cd73b4b3240 f3b6caab7ff92084 6e4aaca1385fc393 7bd4ea18)*4 25880cd73b4b3240 f3b6caab7ff92084 6e4aaca1385fc393}}
  - name: Shared, FP32, a row across 0x440
    given:
      a0: 0x420
      a1: 28
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37:
          dtype: FP32
          pad: 7e-45
          initialized: 1111
          published: true
          rows: |
            snan 0xb067c261 0xaa8686c2 0xc384254d 0x4b435cb8
            0x93b041bf 0x87c97568 0x04bc6f9a 0x437a6273 0x7b775b46
            0x4d30da32 0xb4647169 0x39637d5b 0x5a625312 0x0c7b2724
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x420: 0100807f61c267b0 c28686aa4d2584c3 b85c434b, 0x43c: bf41b0936875c987 9a6fbc0473627a43 465b777b, 0x458: 32da304d697164b4 5b7d63391253625a 24277b0c}}
  - name: Shared, FP32, a row across 0x800
    given:
      a0: 0x7e0
      a1: 28
      memory: {0x7dc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37:
          dtype: FP32
          pad: 7e-45
          initialized: 1111
          published: true
          rows: |
            snan 0x7c41cb2c 0x871a946b 0xdac1c9fa 0xc13febc6
            0xf3fb681e 0x61d45e7c 0xc3637b3b 0x3d54ca07 8777528
            0xcbb89826 0xf301c90f 0xb843ab54 0x235715d8 0x291f3fd7
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x7e0: 0100807f2ccb417c 6b941a87fac9c1da c6eb3fc1, 0x7fc: 1e68fbf37c5ed461 3b7b63c307ca543d 38ef054b, 0x818: 2698b8cb0fc901f3 54ab43b8d8155723 d73f1f29}}
  - name: Shared, FP32, a row across 0x1000
    given:
      a0: 0xfe0
      a1: 28
      memory_size: 8192
      memory: {0xfdc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37:
          dtype: FP32
          pad: 7e-45
          initialized: 1111
          published: true
          rows: |
            snan 0x835f4585 0x78ebeba7 0x2f3f25ad 0x25f9c585
            0x351b0b83 0x1c344f64 0xd74b7904 0xc8d2c650 0xdd78ac5c
            0x904a6386 0x7748c667 0x8c6b001b 0xa36bd84d 0x585e80a9
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xfe0: 0100807f85455f83 a7ebeb78ad253f2f 85c5f925, 0xffc: 830b1b35644f341c 04794bd750c6d2c8 5cac78dd, 0x1018: 86634a9067c64877 1b006b8c4dd86ba3 a9805e58}}
  - name: Shared, FP32, a row across 0x8000
    given:
      a0: 0x7fe0
      a1: 28
      memory_size: 65536
      memory: {0x7fdc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37:
          dtype: FP32
          pad: 7e-45
          initialized: 1111
          published: true
          rows: |
            snan 0x0e7bb2c8 0xe6e8cec4 0x6a2c44c2 0xc24f1708
            0x30533359 0x4b7b66de 0xfb46c69e 0xc6881a21 0x42d0bd2f
            0x80e99387 0xb5e20a7f 0xf8c8a144 0x1a8cc890 0x195cbbe3
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x7fe0: 0100807fc8b27b0e c4cee8e6c2442c6a 08174fc2, 0x7ffc: 59335330de667b4b 9ec646fb211a88c6 2fbdd042, 0x8018: 8793e9807f0ae2b5 44a1c8f890c88c1a e3bb5c19}}
  - name: Shared, FP32, a row across 0x10000
    given:
      a0: 0xffe0
      a1: 28
      memory_size: 131072
      memory: {0xffdc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37:
          dtype: FP32
          pad: 7e-45
          initialized: 1111
          published: true
          rows: |
            snan 0x6b3d7486 0x3f0d073f 0x33b60012 0x37ca73e9
            0x05143e1f 0xa74a558c 0xe7f61211 0x2c134b06 0x67f84ec8
            0x53dfc4cb 0xd5e8c4af 0xcffbc717 0x2291c5c0 0xc1665e29
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xffe0: 0100807f86743d6b 3f070d3f1200b633 e973ca37, 0xfffc: 1f3e14058c554aa7 1112f6e7064b132c c84ef867, 0x10018: cbc4df53afc4e8d5 17c7fbcfc0c59122 295e66c1}}
  - name: Shared, FP32, a row that ends a page
    given:
      a0: 0xfec
      a1: 68
      memory_size: 8192
      memory: {0xfe8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x102c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37:
          dtype: FP32
          pad: 7e-45
          initialized: 1111
          published: true
          rows: |
            snan 0x9fed34f0 0x02f1447b 0xa0e7c469 0x02ac189b
            0xa5462473 0x77f07bd1 0x40ad0304 0x82b1642d 0x3dcbfbe2
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xfec: 0100807ff034ed9f 7b44f10269c4e7a0 9b18ac02, 0x1030: 732446a5d17bf077 0403ad402d64b182 e2fbcb3d}}
  - name: Shared, FP32, rows of three lines
    given:
      a0: 0x40c
      a1: 0x90
      memory: {0x408: (a5)*292}
      tiles:
        S37:
          dtype: FP32
          shape: [2, 64]
          valid: [2, 35]
          repeat: true
          pad: 7e-45
          initialized: 1111
          published: true
          rows: |
            snan 0xb54c5da9 0x707dc7ad 0xeb139a22 0x686bf48d 0x749ee088 0x0fd4e9ec
            0xc58ac751 0x14130bda 0xcb6f297e 0x319d5d0c 0xcfc57127 0x5c4ae13b 0xe3a5a970
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x40c: (0100807fa95d4cb5 adc77d70229a13eb 8df46b6888e09e74 ece9d40f)*5 a5a5a5a551c78ac5 (da0b13147e296fcb 0c5d9d312771c5cf 3be14a5c70a9a5e3 51c78ac5)*4 da0b13147e296fcb 0c5d9d312771c5cf 3be14a5c70a9a5e3}}
  - name: CUBE, FP32, a row across 0x440
    given:
      a0: 0x420
      a1: 28
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            snan 0xcdaba549 0x05b360a7 0x0993ac9f 0xe3e2f1bc
            0xfc51ae61 0xb5fd22a3 0x31efff88 0x1bbd97ca 0xac6b0e13
            0xbf457778 0xa9e321d4 0xc39ddd1e 0x4f78e7eb 0x5742661a
    run: |
      BSTART.TSTORE FP32
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x420: 0100807f49a5abcd a760b3059fac9309 bcf1e2e3, 0x43c: 61ae51fca322fdb5 88ffef31ca97bd1b 130e6bac, 0x458: 787745bfd421e3a9 1edd9dc3ebe7784f 1a664257}}
  - name: CUBE, FP32, a row across 0x800
    given:
      a0: 0x7e0
      a1: 28
      memory: {0x7dc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          rows: |
            snan 0x513edcf4 0x030c7600 0xab7febb8 0x79122d89
            0x9bb43365 0x1ec3835e 0xb68d43a5 0x41ce1cdc 0x50d8c5a4
            0x04761aa0 0xe680986c 0x7b616ee0 0xc0141dbd 0x6b5eeddd
    run: |
      BSTART.TSTORE FP32
      B.DATR M162ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7e0: 0100807ff4dc3e51 00760c03b8eb7fab 892d1279, 0x7fc: 6533b49b5e83c31e a5438db6dc1cce41 a4c5d850, 0x818: a01a76046c9880e6 e06e617bbd1d14c0 dded5e6b}}
  - name: CUBE, FP32, a row across 0x1000
    given:
      a0: 0xfe0
      a1: 28
      memory_size: 8192
      memory: {0xfdc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            snan 0x263fa741 0x4ec5b519 0xcbb15fef 0xcee12c54
            0x8242d720 0x8b5e3af5 0x0fb20cb3 0xbea7fbb1 0xc4dbd5d8
            0x6375127a 0x73ffedd7 0xb2556744 0x2c0503a7 0x8d07ea72
    run: |
      BSTART.TSTORE FP32
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xfe0: 0100807f41a73f26 19b5c54eef5fb1cb 542ce1ce, 0xffc: 20d74282f53a5e8b b30cb20fb1fba7be d8d5dbc4, 0x1018: 7a127563d7edff73 446755b2a703052c 72ea078d}}
  - name: CUBE, FP32, a row across 0x8000
    given:
      a0: 0x7fe0
      a1: 28
      memory_size: 65536
      memory: {0x7fdc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            snan 0x707d6969 0x8d2849e3 0xa2a60646 0x0ebe1f2a
            0x2c350cef 0xa4ae7e11 0x6001e368 0x592bc100 0x6efe6295
            0x6186d358 0x9e8128d8 0x71f0222a 0xee544b6f 0x9bf13745
    run: |
      BSTART.TSTORE FP32
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7fe0: 0100807f69697d70 e349288d4606a6a2 2a1fbe0e, 0x7ffc: ef0c352c117eaea4 68e3016000c12b59 9562fe6e, 0x8018: 58d38661d828819e 2a22f0716f4b54ee 4537f19b}}
  - name: CUBE, FP32, a row across 0x10000
    given:
      a0: 0xffe0
      a1: 28
      memory_size: 131072
      memory: {0xffdc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            snan 0x6ade1702 0x2d23244c 0x92aecab9 0xf234231b
            0xd9c47b4f 0x8f358389 0x864353e8 0x5c5f7278 0x22be8882
            0x39e862b3 0xedfbff14 0x01579331 0x511bd9f8 0xc235b2ce
    run: |
      BSTART.TSTORE FP32
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xffe0: 0100807f0217de6a 4c24232db9caae92 1b2334f2, 0xfffc: 4f7bc4d98983358f e853438678725f5c 8288be22, 0x10018: b362e83914fffbed 31935701f8d91b51 ceb235c2}}
  - name: CUBE, FP32, a row that ends a page
    given:
      a0: 0xfec
      a1: 68
      memory_size: 8192
      memory: {0xfe8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x102c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            snan 0xc352b225 0xff5858e4 0x2eef1762 0xa91568bc
            0x39bbcf3b 0x518c5798 0x543c80c8 0x6e0d00f9 0x31978acd
    run: |
      BSTART.TSTORE FP32
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xfec: 0100807f25b252c3 e45858ff6217ef2e bc6815a9, 0x1030: 3bcfbb3998578c51 c8803c54f9000d6e cd8a9731}}
  - name: CUBE, FP32, rows of three lines
    given:
      a0: 0x47c
      a1: 0x90
      memory: {0x478: (a5)*292}
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 36]
          layout: CUBE_M16
          valid: [2, 35]
          repeat: true
          rows: |
            snan 0x2be52ee9 0xbe4806c6 0xb855cef0 0x38431ab3 0x45bda498 0x34433962
            0x73f338e6 0xf69eb99a 0x624fe1a3 0x26a91efd 0xcbfe858a 0x9ced328b 0x9139c290
    run: |
      BSTART.TSTORE FP32
      B.DATR M162ND, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x47c: (0100807fe92ee52b c60648bef0ce55b8 b31a433898a4bd45 62394334)*5 a5a5a5a5e638f373 (9ab99ef6a3e14f62 fd1ea9268a85fecb 8b32ed9c90c23991 e638f373)*4 9ab99ef6a3e14f62 fd1ea9268a85fecb 8b32ed9c90c23991}}
  - name: local, U64, a row across 0x440
    given:
      a0: 0x400
      a1: 56
      memory: {0x3f8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0xb539c23aeaace05f 0xaf8a5a04b06608dc 0x79a753f2792a0c7f 0x7e00ac4a29d51741 0xaf977fecbc1b5fc2
            0xcc537b031decc071 0x1eb5f10434dc77c4 0x53729baf4bbb413c 0xa57274d816abc2f1 0x6f855c4f55ab8bca
            0x618416f2a227e9b8 0x11cf603671068f3e 0x60b8408d5b54e6bb 0xbd035e1f6c91321f 0xd2f52f9b8c91fcb0
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x400: 5fe0acea3ac239b5 dc0866b0045a8aaf 7f0c2a79f253a779 4117d5294aac007e c25f1bbcec7f97af, 0x438: 71c0ec1d037b53cc c477dc3404f1b51e 3c41bb4baf9b7253 f1c2ab16d87472a5 ca8bab554f5c856f, 0x470: b8e927a2f2168461 3e8f06713660cf11 bbe6545b8d40b860 1f32916c1f5e03bd b0fc918c9b2ff5d2}}
  - name: local, U64, a row across 0x800
    given:
      a0: 0x7c0
      a1: 56
      memory: {0x7b8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0x25a7b667218bce97 0x6cca9b335ce02968 0x9477b7a47fa9822c 0xa0c46cc4bf8d263d 0x7ffc9510ca8087a8
            0xa6061124bab275e5 0xc4699a127bd08395 0x0511a5d445a2a7b4 0xf26886ee55fc0fb6 0xf2295f68a8f497cc
            0xe5451810e69aae6c 0x7db470b2232bd7ad 0x1cfaa06b92e6b232 0xb5a9f89df30892c8 0x48eda572234d3cbb
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7c0: 97ce8b2167b6a725 6829e05c339bca6c 2c82a97fa4b77794 3d268dbfc46cc4a0 a88780ca1095fc7f, 0x7f8: e575b2ba241106a6 9583d07b129a69c4 b4a7a245d4a51105 b60ffc55ee8668f2 cc97f4a8685f29f2, 0x830: 6cae9ae6101845e5 add72b23b270b47d 32b2e6926ba0fa1c c89208f39df8a9b5 bb3c4d2372a5ed48}}
  - name: local, U64, a row across 0x1000
    given:
      a0: 0xfc0
      a1: 56
      memory_size: 8192
      memory: {0xfb8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0xda7249367e437dc2 0x1b625cc75e72ebb9 0xf6e5847deb971f4f 0x6a16cc30458fe3d7 0xa16acf5e5e4b207b
            0x4f74f99567600618 0x59c900ddeb552154 0x981f270b853dd4cf 0x2ea0778cfd06ec0b 0xbf562ce4509b07f4
            0x55ac3dee0a28a7d4 0x0a6bcb346a2470fa 0x656432df918ecc55 0x1a859b2fb44bcbf9 0xc4c63871a633a442
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xfc0: c27d437e364972da b9eb725ec75c621b 4f1f97eb7d84e5f6 d7e38f4530cc166a 7b204b5e5ecf6aa1, 0xff8: 1806606795f9744f 542155ebdd00c959 cfd43d850b271f98 0bec06fd8c77a02e f4079b50e42c56bf, 0x1030: d4a7280aee3dac55 fa70246a34cb6b0a 55cc8e91df326465 f9cb4bb42f9b851a 42a433a67138c6c4}}
  - name: local, U64, a row across 0x8000
    given:
      a0: 0x7fc0
      a1: 56
      memory_size: 65536
      memory: {0x7fb8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0xad8a3c517c744f12 0x5ae562ce87b0abfe 0xd82bcb423d3a4434 0x293658baf45a1ef7 0x2c97ffa28e764f93
            0xe7bdb0346778662a 0x686773f6052ce272 0xa6ecef41801158c6 0xdde8f5574c83e70b 0x71afb0cc449ee4a0
            0xd85e62e3d2e2c070 0x6c65d6db49bbc281 0x423123c2c7167523 0x54ed1eae37cb8712 0x5918a3f2c933bc8b
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x7fc0: 124f747c513c8aad feabb087ce62e55a 34443a3d42cb2bd8 f71e5af4ba583629 934f768ea2ff972c, 0x7ff8: 2a66786734b0bde7 72e22c05f6736768 c658118041efeca6 0be7834c57f5e8dd a0e49e44ccb0af71, 0x8030: 70c0e2d2e3625ed8 81c2bb49dbd6656c 237516c7c2233142 1287cb37ae1eed54 8bbc33c9f2a31859}}
  - name: local, U64, a row across 0x10000
    given:
      a0: 0xffc0
      a1: 56
      memory_size: 131072
      memory: {0xffb8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0xcb069e20a5a51a7e 0xb75d15492ea03ee6 0x2a3b2abe6f368c5d 0x61ee2b01654d9da3 0xd56f9ff67c53481a
            0xfa877361094b8952 0xc0ffbc8a9fe54eb3 0x0807963cd8277dbd 0xf768545f0a36f07d 0x18dd5309e372ad82
            0xeca4c3e3205e5246 0xfb01ef1d17278c7f 0x6ab38e855a28ffa9 0xbd9c1da5351c8e0c 0x750ecce5c46dbb5c
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xffc0: 7e1aa5a5209e06cb e63ea02e49155db7 5d8c366fbe2a3b2a a39d4d65012bee61 1a48537cf69f6fd5, 0xfff8: 52894b09617387fa b34ee59f8abcffc0 bd7d27d83c960708 7df0360a5f5468f7 82ad72e30953dd18, 0x10030: 46525e20e3c3a4ec 7f8c27171def01fb a9ff285a858eb36a 0c8e1c35a51d9cbd 5cbb6dc4e5cc0e75}}
  - name: local, U64, a row that ends a page
    given:
      a0: 0xfd8
      a1: 72
      memory_size: 8192
      memory: {0xfd0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5, 0x1018: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x7c81364d8c5e51d1 0x66ad5bb1e33cc789 0xebaabeb9ceefb94e 0x804775f74aa26212 0x0ef1c9b71ce30464
            0xb6621780f7ca2217 0xa63d1996ded5c1a1 0x3fee03fdf44975bc 0xe0fd588e23fdb998 0x944d3ac0ca86118e
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0xfd8: d1515e8c4d36817c 89c73ce3b15bad66 4eb9efceb9beaaeb 1262a24af7754780 6404e31cb7c9f10e, 0x1020: 1722caf7801762b6 a1c1d5de96193da6 bc7549f4fd03ee3f 98b9fd238e58fde0 8e1186cac03a4d94}}
  - name: local, U64, rows of three lines
    given:
      a0: 0x408
      a1: 0x98
      memory: {0x400: (a5)*312}
      tiles:
        T#1:
          dtype: U64
          shape: [2, 32]
          valid: [2, 18]
          repeat: true
          rows: |
            0x5baa1c679db81d16 0x2bb745d2582d51cb 0xcdd06851bf3b3507 0x9f30e0af82b471cf 0xf17ea74dfc6b00f1 0xce57a3de8b65ba72 0x3df32777c0bb782c
            0x92addbae728c8da6 0xc8f72e1607c15fce 0x104ff1bccd475eeb 0xbd11e8a96a4f1192 0x5d6ec0b99cf29659 0x247ee969a45b7547 0x2447c307c7982a94
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 18, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: (161db89d671caa5b cb512d58d245b72b 07353bbf5168d0cd cf71b482afe0309f f1006bfc4da77ef1 72ba658bdea357ce 2c78bbc07727f33d)*2 161db89d671caa5b cb512d58d245b72b 07353bbf5168d0cd cf71b482afe0309f a5a5a5a5a5a5a5a5 (a68d8c72aedbad92 ce5fc107162ef7c8 eb5e47cdbcf14f10 92114f6aa9e811bd 5996f29cb9c06e5d 47755ba469e97e24 942a98c707c34724)*2 a68d8c72aedbad92 ce5fc107162ef7c8 eb5e47cdbcf14f10 92114f6aa9e811bd}}
  - name: Shared, U64, a row across 0x440
    given:
      a0: 0x400
      a1: 56
      memory: {0x3f8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: U64
          shape: [4, 8]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0xab2cd4d9cde9fc01 0x9e8eecc796cc66a4 0x0fe182e22fa90b3e 0xa668829df5e2795c 0x294dce732972b888
            0x897f07bc044d80a1 0x57f8775618cc9310 0xf746548a2967d691 0x1aa4293088ed9170 0x23f5f436ceaed868
            0x1232bb5cfd873081 0xfe733d50433b8952 0x7cf6b40270915395 0xafc24d5ce99dad1a 0x02301464a167b489
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x400: 01fce9cdd9d42cab a466cc96c7ec8e9e 3e0ba92fe282e10f 5c79e2f59d8268a6 88b8722973ce4d29, 0x438: a1804d04bc077f89 1093cc185677f857 91d667298a5446f7 7091ed883029a41a 68d8aece36f4f523, 0x470: 813087fd5cbb3212 52893b43503d73fe 9553917002b4f67c 1aad9de95c4dc2af 89b467a164143002}}
  - name: Shared, U64, a row across 0x800
    given:
      a0: 0x7c0
      a1: 56
      memory: {0x7b8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: U64
          shape: [4, 8]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0xb327899ba81980ea 0x679e6a22fd630fda 0x228d495e7429ff25 0x1f4ca53aea62f39d 0xc55fc781949628f2
            0xb85d443c9a844907 0x47be12bc93b7c73c 0xaf37931192df0c11 0x1b4327f2307b8ddf 0xa6a65df13731ad66
            0xe93d42ab1f7ec567 0x69d5eca84fa96fe0 0xefb456c13182a143 0x0e074d1a9598e6f2 0x96a0371866dc9bf3
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x7c0: ea8019a89b8927b3 da0f63fd226a9e67 25ff29745e498d22 9df362ea3aa54c1f f228969481c75fc5, 0x7f8: 0749849a3c445db8 3cc7b793bc12be47 110cdf92119337af df8d7b30f227431b 66ad3137f15da6a6, 0x830: 67c57e1fab423de9 e06fa94fa8ecd569 43a18231c156b4ef f2e698951a4d070e f39bdc661837a096}}
  - name: Shared, U64, a row across 0x1000
    given:
      a0: 0xfc0
      a1: 56
      memory_size: 8192
      memory: {0xfb8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: U64
          shape: [4, 8]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x834a190470e374a7 0x521eac92a06f562c 0x9e7fe21e6c5d6536 0xd6858ea2beda3ec1 0x2b360d3317f6e18e
            0x674a619d4307f835 0xb0a707b1d37b5569 0x97bb09e982583d23 0xe5aaff68a7e7dfa5 0x0e66e1d52bcdebbc
            0x5dff54592e158c5d 0xeba0935fad067aaf 0xe63d2286dc28c046 0xc0c3fd6a7b6f5f2c 0xe58f406523ca984c
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xfc0: a774e37004194a83 2c566fa092ac1e52 36655d6c1ee27f9e c13edabea28e85d6 8ee1f617330d362b, 0xff8: 35f807439d614a67 69557bd3b107a7b0 233d5882e909bb97 a5dfe7a768ffaae5 bcebcd2bd5e1660e, 0x1030: 5d8c152e5954ff5d af7a06ad5f93a0eb 46c028dc86223de6 2c5f6f7b6afdc3c0 4c98ca2365408fe5}}
  - name: Shared, U64, a row across 0x8000
    given:
      a0: 0x7fc0
      a1: 56
      memory_size: 65536
      memory: {0x7fb8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: U64
          shape: [4, 8]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x8c32687498f5bb2c 0x4fb46c6bede17c30 0xb91fbf43c5a3a938 0xb694189c386506bc 0xb43546974f68770d
            0xb64315a8c8f71edd 0xdb97c93e7f608f3c 0x6356bb9451326176 0x0644ef42d9ea58f3 0x057b67496c4c56b5
            0xc60e03b26ee26ebd 0xe3386714839f8910 0x70fd17abb3767548 0x8006649c6da85c83 0xd57822f97449f1a7
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x7fc0: 2cbbf5987468328c 307ce1ed6b6cb44f 38a9a3c543bf1fb9 bc0665389c1894b6 0d77684f974635b4, 0x7ff8: dd1ef7c8a81543b6 3c8f607f3ec997db 7661325194bb5663 f358ead942ef4406 b5564c6c49677b05, 0x8030: bd6ee26eb2030ec6 10899f83146738e3 487576b3ab17fd70 835ca86d9c640680 a7f14974f92278d5}}
  - name: Shared, U64, a row across 0x10000
    given:
      a0: 0xffc0
      a1: 56
      memory_size: 131072
      memory: {0xffb8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: U64
          shape: [4, 8]
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x489e220debdbe79b 0x6aa01e222b328240 0x5953826fd80b35a2 0xca9b88d93f34f138 0xf99fb78dfeac16e3
            0x00417198fe90e684 0x4e2617ebb6e78a59 0x2a1d7031899c0f63 0xc0f8da8a363aa612 0xdecc6a31de71d8c9
            0xfc8ab1de5ba94331 0xc067f23559a93c06 0x089767c5fd0ca0cc 0x9abfac005f3894b4 0x600455a6b7ec3760
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xffc0: 9be7dbeb0d229e48 4082322b221ea06a a2350bd86f825359 38f1343fd9889bca e316acfe8db79ff9, 0xfff8: 84e690fe98714100 598ae7b6eb17264e 630f9c8931701d2a 12a63a368adaf8c0 c9d871de316accde, 0x10030: 3143a95bdeb18afc 063ca95935f267c0 cca00cfdc5679708 b494385f00acbf9a 6037ecb7a6550460}}
  - name: Shared, U64, a row that ends a page
    given:
      a0: 0xfd8
      a1: 72
      memory_size: 8192
      memory: {0xfd0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5, 0x1018: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        S37:
          dtype: U64
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x6878b994e797b684 0xf863afea81e82049 0x378e4af36ff50898 0x481f14b6d64f17f2 0x929c2546aab062db
            0xc54c2f92acad5f5d 0xa063dca2c9f133c1 0x207b744a1fa3dc8d 0x2c98f13e25bc161b 0x4e9361d019e4898b
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0xfd8: 84b697e794b97868 4920e881eaaf63f8 9808f56ff34a8e37 f2174fd6b6141f48 db62b0aa46259c92, 0x1020: 5d5fadac922f4cc5 c133f1c9a2dc63a0 8ddca31f4a747b20 1b16bc253ef1982c 8b89e419d061934e}}
  - name: Shared, U64, rows of three lines
    given:
      a0: 0x488
      a1: 0x98
      memory: {0x480: (a5)*312}
      tiles:
        S37:
          dtype: U64
          shape: [2, 32]
          valid: [2, 18]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x7aa37c9557b4b16c 0x685281938546f8e2 0x47887510a0017769 0x59b04f31782de3cc 0x958f09a625c774af 0x0eb240951728480a 0x99dca94e0ff8f799
            0x26a9a7f0d7fec7cd 0xf5dd684b5e40f4ed 0xcefc19f451ad242d 0x852c440b7ec7b7d0 0x07b5349bdace8782 0x44046ea3c91365e0 0x417d52e750847e91
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 18, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {memory: {0x488: (6cb1b457957ca37a e2f8468593815268 697701a010758847 cce32d78314fb059 af74c725a6098f95 0a4828179540b20e 99f7f80f4ea9dc99)*2 6cb1b457957ca37a e2f8468593815268 697701a010758847 cce32d78314fb059 a5a5a5a5a5a5a5a5 (cdc7fed7f0a7a926 edf4405e4b68ddf5 2d24ad51f419fcce d0b7c77e0b442c85 8287ceda9b34b507 e06513c9a36e0444 917e8450e7527d41)*2 cdc7fed7f0a7a926 edf4405e4b68ddf5 2d24ad51f419fcce d0b7c77e0b442c85}}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x42e
      a1: 10
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [56915 34452 16367 30511]}
    run: BSTART.TSTORE U16; C.B.DIMI 4, ->LB0; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42e: 53de9486ef3f2f77}}
  - name: SPART, no dimensions
    given:
      a0: 0x422
      a1: 8
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37:
          dtype: U16
          pad: 5
          initialized: 1111
          published: true
          rows: |
            30332 16326 7714
            46334 28672 29265
    run: BSTART.TSTORE.SPART U16; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x422: 7c76c63f221ea5a5 feb400705172}}
  - name: Shared, no dimensions
    given:
      a0: 0x41a
      a1: 8
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        S37:
          dtype: U16
          pad: 5
          initialized: 1111
          published: true
          rows: |
            33689 64714 53234
            21509 32726 6962
    run: BSTART.TSTORE U16; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41a: 9983cafcf2cfa5a5 0554d67f321b}}
  - name: local, no dimensions
    given:
      a0: 0x42e
      a1: 8
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            63192 44931 44042
            61811 28865 55537
    run: BSTART.TSTORE U16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42e: d8f683af0aaca5a5 73f1c170f1d8}}
  - name: no dimensions and no B.IOR
    given:
      memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            19620 971 1496
            49362 54781 9508
    run: BSTART.TSTORE U16; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x0: a44ccb03d805a5a5 d2c0fdd52425}}
